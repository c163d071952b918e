import { readFileSync } from "node:fs";
import { expect, storedEntries, test } from "./support/fixtures.ts";
import { chooseFromMenu, expectCards, expectUp, key, openLane, storedGames, tap, type } from "./support/lane.ts";

const lastSpoken = (page) => page.locator("#announcements p").last();
const frame = (page, number) => page.getByRole("button", { name: new RegExp(`^Frame ${number}:`) });

test.use({ reducedMotion: "no-preference" });

test("a game is two taps from home, and is tapped to its end", async ({ page }) => {
  await page.goto("#/");
  await page.locator('a[href="#/lane"]').click();
  await expectUp(page, "Bowler Frame 1, ball 1");
  expect(await storedEntries(page)).toEqual([]);

  await tap(page, "X X X 7");
  for (const mark of "456789XS") await expect(key(page, mark)).toBeDisabled();
  await tap(page, "2 S8/ F9 X 7/ 9- XX");
  await key(page, "8").dblclick();
  await expectCards(page, ["X X X 72 (8)/ F9 X 7/ 9- XX8"]);
  await expect(page.locator(".dock-result")).toContainText("Final score: 180");
  await expect.poll(() => storedGames(page)).toEqual([[{ balls: "10 10 10 7 2 S8 2 F 9 10 7 3 9 0 10 10 8" }]]);

  await type(page, "5");
  await page.reload();
  await expectCards(page, ["X X X 72 (8)/ F9 X 7/ 9- XX8"]);
  await expect(page.getByRole("button", { name: "Undo" })).toBeDisabled();
});

test("a game is bowled, corrected and followed by the next with the keyboard alone", async ({ page }) => {
  const tabTo = async (target) => {
    for (let presses = 0; presses < 40 && !(await target.evaluate((element) => element.matches(":focus"))); presses++) {
      await page.keyboard.press("Tab");
    }
    await expect(target).toBeFocused();
  };
  await openLane(page);
  await type(page, "14 44 6/ 5/ x");
  await expect(lastSpoken(page)).toHaveText(/Strike\. Total \d+\. Next: .Bowler., frame 6, ball 1\./);

  await tabTo(frame(page, 1));
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await tabTo(page.getByRole("button", { name: "Correct frame 2" }));
  await page.keyboard.press("Enter");
  await type(page, "45 01 7/ 6/ X 2/");
  await tabTo(key(page, "6"));
  await page.keyboard.press("Enter");
  await expect(lastSpoken(page)).toContainText("Final score: 133");

  await page.keyboard.press("Tab");
  await tabTo(page.getByRole("button", { name: "Next game" }));
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Game 2");
});

test("a Persian layout enters every mark", async ({ page }) => {
  await openLane(page);
  await page.evaluate(() => {
    const keys = [
      ["ط", "KeyX"],
      ["س", "KeyS"],
      ["۷", "Digit7"],
      ["/", "Slash"],
      ["ب", "KeyF"],
      ["۰", "Digit0"],
    ];
    return keys.reduce(
      (before, [key, code]) =>
        before
          .then(() => void dispatchEvent(new KeyboardEvent("keydown", { key, code })))
          .then(() => new Promise(requestAnimationFrame)),
      Promise.resolve(),
    );
  });
  await expectCards(page, ["X (7)/ F-"]);
});

test("an impossible ball says why and changes nothing", async ({ page }) => {
  await openLane(page);
  await type(page, "74");
  await expect(page.locator(".toast")).toContainText("4 pins cannot fall with 3 standing");
  await expectCards(page, ["7"]);
});

test("the pin deck mixes with counts, rings splits, and resets for the fill ball", async ({ page }) => {
  const leave = async (...pins) => {
    for (const pin of pins) await page.getByRole("button", { name: `Pin ${pin}`, exact: true }).click();
    await page.locator(".deck-enter").click();
  };
  await openLane(page);
  await page.locator(".dock-switch").click();
  await leave(7, 10);
  await expect(page.locator(".deck-pins button:enabled")).toHaveText(["7", "10"]);
  await leave(10);
  await leave(2, 8);
  await type(page, "/ 9");
  for (const pin of [1, 2]) await page.getByRole("button", { name: `Pin ${pin}`, exact: true }).click();
  await expect(page.getByRole("button", { name: "Only 1 pin stood" })).toBeDisabled();
  await type(page, "- XXXXXX 7");
  await leave();
  await expect(page.locator(".deck-pins button:enabled")).toHaveCount(10);
  await leave(4, 6);
  await expectCards(page, ["(8)1 8/ 9- X X X X X X 7/(8)"]);
});

test("undo and redo outlast a reload, and cover corrections", async ({ page }) => {
  await openLane(page);
  await type(page, "14 45 6/ 5");
  await frame(page, 3).click();
  await expect(page.locator("[part=sum]")).toContainText(
    "10 for the spare, plus 5 from the next ball, plus 14 so far: 29",
  );
  await page.getByRole("button", { name: "Correct frame 3" }).click();
  await tap(page, "X");
  await expectCards(page, ["14 45 X 5"]);

  await page.reload();
  await page.getByRole("button", { name: "Undo" }).click();
  await page.keyboard.press("Backspace");
  await expectCards(page, ["14 45 6/"]);
  await page.getByRole("button", { name: "Redo" }).click();
  await expectCards(page, ["14 45 6/ 5"]);
  await type(page, "1");
  await expect(page.getByRole("button", { name: "Redo" })).toBeDisabled();
});

test("a pasted game shows how it was read, or why it was not", async ({ page }) => {
  await openLane(page);
  await chooseFromMenu(page, "Paste a game");
  await page.getByRole("textbox").fill("X 7 81");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("no second ball");
  await page.getByRole("textbox").fill("10, 7, 3, 9, 0");
  await expect(page.locator(".lane-reading")).toHaveText("Read as one ball for each number or mark. 48 so far.");
  await page.getByRole("button", { name: "Use this game" }).click();
  await expectCards(page, ["X 7/ 9-"]);
  await expectUp(page, "Bowler Frame 4, ball 1");
});

test("a card is saved as a picture, and printed without the keys", async ({ page }) => {
  await openLane(page);
  await type(page, "X 7/");
  await page.getByRole("button", { name: /^More for/ }).click();
  const downloading = page.waitForEvent("download");
  await page.getByRole("button", { name: "Save as a picture" }).click();
  expect(readFileSync(await (await downloading).path()).toString("latin1", 1, 4)).toBe("PNG");

  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".dock")).toBeHidden();
  await expect(page.locator("bowling-scorecard")).toBeVisible();
});

test("the screen stays awake until the game is over", async ({ page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      window.locks++;
      return { release: () => window.locks-- };
    };
  });
  await openLane(page);
  await expect.poll(() => page.evaluate("locks")).toBe(1);
  await type(page, "XXXXXXXXXXXX");
  await expect.poll(() => page.evaluate("locks")).toBe(0);
});

test("two tabs on one game follow each other, and neither undoes a ball of the other", async ({ page, context }) => {
  await openLane(page);
  await type(page, "X");
  await expect.poll(() => storedGames(page)).toEqual([[{ balls: "10" }]]);
  const other = await context.newPage();
  await other.goto(page.url());
  await expectCards(other, ["X"]);
  await type(other, "72");
  await expectCards(page, ["X 72"]);
  await expect(page.getByRole("button", { name: "Undo" })).toBeDisabled();
  await type(page, "9");
  await expectCards(other, ["X 72 9"]);
  expect(await storedGames(page)).toEqual([[{ balls: "10 7 2 9" }]]);
});

test("the guided example steps through the whole 133 game", async ({ page }) => {
  await page.goto("#/learn");
  const story = page.locator(".learn-story");
  for (let ball = 1; ball <= 19; ball++) {
    await page.getByRole("button", { name: "Next ball" }).click();
    await expect(story.locator("p")).not.toBeEmpty();
    if (ball === 6) await expect(story).toContainText("Frame 3: 10 for the spare. Waiting for one more ball.");
    if (ball === 7)
      await expect(story).toContainText("10 for the spare, plus 5 from the next ball, plus 14 so far: 29");
  }
  await page.reload();
  await expect(page.locator("[part=running]")).toHaveText("5 14 29 49 60 61 77 97 117 133".split(" "));
  await page.getByRole("button", { name: "Score your own" }).click();
  await expectUp(page, "Bowler Frame 1, ball 1");
});
