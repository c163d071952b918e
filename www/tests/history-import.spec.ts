import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, ROOT, storedEntries, storeEntries, test } from "./support/fixtures.ts";
import { chooseSheet, importSheet } from "./support/importing.ts";
import { leagueGames, sheetOf } from "./support/league-games.ts";
import { NIGHTS } from "./views/history.ts";

const MARKS = "X 7/ 9- X -8 8/ -6 X X X81";
const findings = (page) => page.locator(".history-findings");
const importButton = (page) => page.locator(".history-decide .primary");

async function exportSheet(page) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Export" }).click(),
  ]);
  return readFileSync(await download.path(), "utf8");
}

test("a league bowler imports two seasons and learns which spare to practise", async ({ page }) => {
  const games = leagueGames(144);
  const files = [games.slice(0, 72), games.slice(72)].map((season, index) => ({
    name: `season ${index + 1}.csv`,
    mimeType: "text/csv",
    buffer: Buffer.from(sheetOf(season)),
  }));
  await page.goto("#/");
  await page.getByRole("link", { name: "History" }).click();
  await page.getByRole("link", { name: "Import a spreadsheet" }).click();
  await page.locator("input[type=file]").setInputFiles(files);
  for (const { name } of files) {
    await expect(page.locator(".history-source")).toHaveText(name);
    await page.getByRole("button", { name: "Import 72 games" }).click();
  }
  await expect(page.locator(".history-tabs")).toContainText("144 games");
  await expect(page.locator(".history-practice h2")).toHaveText("Spare to practise The 10 pin");
});

test("the preview lists each bad row and asks what it must, before anything is stored", async ({ page }) => {
  await page.goto("#/history/import");
  await page.getByLabel("Or paste rows").fill(`Date\tGame\n01/02/2024\t${MARKS}\n\n03/02/2024\tX 74\n03/02/2024\t150`);
  await page.getByRole("button", { name: "Read these rows" }).click();
  await expect(page.locator(".history-problems li")).toHaveText([
    /Line 4: left out.*Frame 2, ball 2: 4 pins cannot fall/,
  ]);
  await expect(importButton(page)).toBeDisabled();
  await page.getByLabel("The day").check();
  await expect(page.locator(".history-sample li").first()).toContainText("Feb 1, 2024");
  expect(await storedEntries(page)).toEqual([]);

  await page.getByLabel("Who bowled").fill("Ana");
  await importButton(page).click();
  await expect(page.locator(".history-tabs")).toContainText("2 games");
  const nights = (await storedEntries(page)).map(({ data }) => `${data.bowlers[0].name} ${data.date}`);
  expect(nights.sort()).toEqual(["Ana 2024-02-01", "Ana 2024-02-03"]);
});

test("a second import adds nothing, two alike stay two, and undo takes an import out", async ({ page }) => {
  const twins = `Ana: ${MARKS}\nAna: ${MARKS}`;
  await importSheet(page, twins);
  await expect(page.locator(".history-tabs")).toContainText("2 games");
  await chooseSheet(page, twins);
  await expect(findings(page)).toContainText("2 games already in the history");
  await expect(importButton(page)).toHaveCount(0);
  await page.getByRole("button", { name: "Undo" }).click();
  await expect.poll(() => storedEntries(page)).toEqual([]);
});

test("an export reads back whole on another device", async ({ page, browser, baseURL }) => {
  await storeEntries(page, NIGHTS);
  await page.goto("#/history");
  const exported = await exportSheet(page);
  expect(exported).toContain(`Ana,2025-01-16,Thursday league,167,27,${MARKS},,traditional,no`);

  const other = await browser.newPage({ baseURL });
  await importSheet(other, exported);
  expect(await exportSheet(other)).toBe(exported);
  await other.close();
});

test("a dropped file in Windows-1256 is read", async ({ page }) => {
  await page.goto("#/history/import");
  await page.locator(".history-drop").waitFor();
  const dataTransfer = await page.evaluateHandle(() => {
    const carried = new DataTransfer();
    carried.items.add(new File([new Uint8Array([0xd3, 0xc7, 0xd1, 0xc7]), ";1403/05/12;150"], "old.csv"));
    return carried;
  });
  await page.locator(".history-drop").dispatchEvent("drop", { dataTransfer });
  await expect(page.locator(".history-sample li")).toHaveText([/سارا.*Aug 2, 2024150/]);
});

test("a file that is no sheet, or is too large, is told what to do", async ({ page }) => {
  await chooseSheet(page, "PK\u0003\u0004", "season.xlsx");
  await expect(page.getByRole("alert")).toContainText("save the sheet as CSV");
  await page.getByRole("button", { name: "Choose another" }).click();
  await chooseSheet(page, "x".repeat(32_000_001));
  await expect(page.getByRole("alert")).toContainText("larger than 32 MB");
});

test("a long import shows its progress, and cancelling it leaves nothing", async ({ page }) => {
  test.slow();
  await chooseSheet(page, sheetOf(leagueGames(30_000, { daysApart: 1 })));
  await importButton(page).click();
  await page.waitForFunction(() => document.querySelector("progress")?.value > 0.2);
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(importButton(page)).toBeVisible({ timeout: 30_000 });
  expect(await storedEntries(page)).toEqual([]);
});

test("an import that the storage refuses says so, and keeps its preview", async ({ page }) => {
  await chooseSheet(page, `Ana: ${MARKS}`);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await importButton(page).click();
  await expect(page.getByRole("alert")).toContainText("no room left");
  await expect(importButton(page)).toBeEnabled();
});

test("importing works in the single file, from disk", async ({ page }) => {
  await page.goto(`${pathToFileURL(`${ROOT}dist/pins-and-paws.html`)}#/history/import`);
  await page.getByLabel("Or paste rows").fill(`Ana: ${MARKS}`);
  await page.getByRole("button", { name: "Read these rows" }).click();
  await importButton(page).click();
  await expect(page.locator(".history-headlines dd").first()).toHaveText("167");
});
