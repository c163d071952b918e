import jsQR from "jsqr";
import { expect, storedEntries, storeEntries, test } from "./support/fixtures.ts";
import { scoreRows } from "./support/lane.ts";
import { leagueNight } from "./support/league-night.ts";
import { night } from "./views/history.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });

async function openRecap(page, games = 3) {
  await storeEntries(
    page,
    [{ id: "night", kind: "night", data: leagueNight({ games, isOver: true }) }],
    "#/recap/night",
  );
  await page.locator(".recap-result").waitFor();
}

/** Reads the code from a screenshot, as a camera would. */
async function scan(page) {
  const shot = [...(await page.locator(".qr-code").screenshot())];
  const { data, width, height } = await page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    return { data: pen.getImageData(0, 0, image.width, image.height).data, width: image.width, height: image.height };
  }, shot);
  return jsQR(Uint8ClampedArray.from(data), width, height)?.data;
}

test.describe("on a sharp screen", () => {
  test.use({ deviceScaleFactor: 3 });

  test("a night's QR code opens the same recap on another phone, and is kept once", async ({ page, phone }) => {
    await openRecap(page);
    const shown = await page.locator(".recap-head, .score-tables, .recap-game").allTextContents();
    expect(shown.join()).toMatch(/Thursday league.*January 16, 2025.*Owls.*150 absent.*28 left/);
    await button(page, "Share").click();
    await button(page, "QR code").click();
    const address = await scan(page);
    expect(address).toBe(await page.getByLabel("Link", { exact: true }).inputValue());

    for (const _visit of [1, 2]) {
      await phone.goto(address);
      await expect(phone.locator(".recap-head, .score-tables, .recap-game")).toHaveText(shown);
      await phone.getByRole("button", { name: /^Keep/ }).click();
      await phone.waitForURL(/#\/recap\//);
      expect(await storedEntries(phone)).toHaveLength(1);
    }
  });
});

test("a night that is corrected and shared again brings the kept one up to date", async ({ page, phone }) => {
  await storeEntries(page, [night("night", "2025-01-16", "", [["Ana", "10 7"]])]);
  for (const [keys, balls] of [
    ["2", "10 7 2"],
    ["9", "10 7 2 9"],
  ]) {
    await page.goto("#/lane/night");
    await page.locator(".dock").waitFor();
    await page.keyboard.type(keys);
    await page.goto("#/recap/night");
    await button(page, "Share").click();
    await phone.goto(await page.getByLabel("Link", { exact: true }).inputValue());
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await phone.getByRole("button", { name: /^Keep/ }).click();
    await phone.waitForURL(/#\/recap\//);
    expect(await storedEntries(phone)).toMatchObject([{ conflicts: 0, data: { games: [[{ balls }]] } }]);
  }
});

test("the picture writes the recap's result and all its scores", async ({ page }) => {
  await page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.written = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      window.written.push(text);
      fillText.call(this, text, ...place);
    };
  });
  await openRecap(page);
  const downloading = page.waitForEvent("download");
  await button(page, "Picture").click();
  expect((await downloading).suggestedFilename()).toBe("bowling-2025-01-16.png");
  const written = (await page.evaluate("written")).join(" ");
  const shown = await page.locator(".recap-head > *, .recap-story .score-tables :is(bdi, small)").allTextContents();
  expect(shown.length).toBeGreaterThan(50);
  expect(shown.map((text) => text.trim()).filter((text) => !written.includes(text))).toEqual([]);
});

test("a night of twelve games is printed whole, within the paper's width", async ({ page }) => {
  await openRecap(page, 12);
  await page.setViewportSize({ width: 700, height: 1000 });
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".recap-actions")).toBeHidden();
  await expect(page.locator(".recap-game h2").last()).toHaveText("Game 12");
  const ana = (await scoreRows(page)).filter((row) => row.startsWith("Ana"));
  expect(ana.flatMap((row) => row.split("|").slice(1))).toEqual([...Array(12).fill("180"), "2160"]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(700);
});
