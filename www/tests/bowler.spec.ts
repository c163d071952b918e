import { expect, storedEntries, storeEntries, test } from "./support/fixtures.ts";
import { chooseFromMenu, expectUp, openLane, save, scoreRows, type } from "./support/lane.ts";
import { bestNight, PARTY, PAST_NIGHTS } from "./support/regular.ts";

const names = (page) => page.locator(".lane-name").evaluateAll((all) => all.map(({ value }) => value));

function paste(page, text) {
  return page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", text);
    document.activeElement.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);
}

async function openNames(page) {
  await openLane(page);
  await page.getByRole("button", { name: "Bowlers" }).click();
  await expect(page.getByRole("textbox", { name: "Bowler 1" })).toBeFocused();
}

test("Enter adds the next name, and on an empty line it saves", async ({ page }) => {
  await openNames(page);
  await page.keyboard.type("Mia\nNoah\nLeo\n\n");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page.locator(".lane-bowler h2")).toHaveText(["Mia", "Noah", "Leo"]);
});

test("a recent bowler is one tap, a pasted list follows, and too long a list changes nothing", async ({ page }) => {
  await storeEntries(page, [PARTY]);
  await openNames(page);
  await page.getByRole("button", { name: /^Add .Leo/ }).click();
  await expect(page.getByRole("button", { name: /^Add .Leo/ })).toHaveCount(0);
  await page.locator(".lane-name").press("End");
  await paste(page, "1. Bo\r\n2. Cy\r\n");
  await expect(page.getByRole("textbox", { name: "Bowler 3" })).toBeFocused();
  await paste(page, Array.from({ length: 22 }, (_, guest) => `Guest ${guest}`).join("\n"));
  await expect(page.getByRole("alert")).toHaveText(
    "A night has 1 to 24 bowlers. For more, choose “Run a tournament” on the home screen.",
  );
  expect(await names(page)).toEqual(["Leo", "Bo", "Cy"]);
});

test("a short game ends after five frames with a cheer, and its recap is in order of place", async ({ page }) => {
  await openNames(page);
  await page.keyboard.type("Mia\nNoah");
  await page.getByRole("button", { name: /^Short game/ }).click();
  await page.getByRole("radio", { name: /^5 frames/ }).check();
  await save(page);
  await type(page, "11 22 11 22 11 22 11 22");
  await expectUp(page, "Mia Frame 5, ball 1");
  await expect(page.locator("bowling-scorecard").first().locator("[part~=frame]")).toHaveCount(5);
  await expect(page.getByText(/to win/)).toHaveCount(0);
  await type(page, "11 2/3");
  await expect(page.locator(".flourish")).toHaveText(/Noah. won with 29/);
  await page.getByRole("button", { name: "Finish" }).click();
  await expect.poll(() => scoreRows(page)).toEqual(["1 Noah|*29", "2 Mia|10"]);
  expect(await storedEntries(page)).toMatchObject([{ data: { rules: { short: true } } }]);
});

test("a best series is marked at the lane, leads the recap, and shows at home", async ({ page }) => {
  await storeEntries(page, [...PAST_NIGHTS, bestNight(1)], "#/lane/best");
  await page.locator(".lane-pace").waitFor();
  await type(page, "1");
  await expect(page.locator(".flourish")).toContainText("Best series ever: 636!");
  await chooseFromMenu(page, "Finish this night");
  await expect(page.locator(".recap-score strong")).toHaveText("636");
  await expect(page.locator(".recap-feats li").first()).toHaveText("Best three-game series ever: 636 (was 582)");
  await page.getByRole("link", { name: "Home" }).click();
  await expect(page.locator(".home-form a")).toHaveText([/Ana.*average175/, /Last series636/]);
});

test("the statistics say where pins are lost", async ({ page }) => {
  await storeEntries(page, PAST_NIGHTS, "#/history/statistics");
  await expect(page.getByText(/^You average 19 pins less at .Star Bowl.: 160, against 179 otherwise/)).toBeVisible();
});
