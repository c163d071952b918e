import { readdirSync, readFileSync } from "node:fs";
import { DIALOGS, openBin } from "./support/dialogs.ts";
import { centreOf, fingerOn, PHONE } from "./support/finger.ts";
import { expect, ROOT, storeEntries, test } from "./support/fixtures.ts";
import { expectCards, key, nameBowlers, openLane, type } from "./support/lane.ts";
import { SOAK } from "./support/soak.ts";
import { card, EASY, matchEntries, matchEntry, openMatch, rules, withHands } from "./support/table.ts";
import { night } from "./views/history.ts";
import { openView } from "./views/index.ts";

test.use(PHONE);

const GAPS = [120, 300];
const button = (page, name) => page.getByRole("button", { name, exact: true });
const back = (page) => page.evaluate(() => history.back());
const count = (locator, wanted) => () => expect(locator).toHaveCount(wanted);

/** So that a test cannot pass because its second tap would have hit nothing. */
async function expectUnder(point, locator) {
  const isHit = (all, { x, y }) => all.some((element) => element.contains(document.elementFromPoint(x, y)));
  expect(await locator.evaluateAll(isHit, point), `${locator} lies under the finger`).toBe(true);
}

test.describe("a double tap", () => {
  test("on Other lane goes there, and not back", async ({ page }) => {
    const finger = await fingerOn(page);
    await openView(page, "lane, six against six");
    for (const [index, name] of ["Ivy", "Cy"].entries()) {
      const isUp = () => expect(page.locator(".dock h2 bdi")).toHaveText(name);
      const point = await finger.doubleTap(button(page, "Other lane"), isUp, GAPS[index]);
      await expectUnder(point, button(page, "Other lane"));
      await isUp();
    }
  });

  test("on Next game or on Save bowls nothing", async ({ page }) => {
    const finger = await fingerOn(page);
    await openLane(page);
    for (const gap of GAPS) {
      await type(page, "X".repeat(12));
      const onNext = await finger.doubleTap(button(page, "Next game"), count(page.locator(".keypad"), 1), gap);
      await expectUnder(onNext, key(page, "X"));
      await expectCards(page, [""]);

      await nameBowlers(page, [`Ana ${gap}`]);
      const onSave = await finger.doubleTap(button(page, "Save"), count(page.locator("dialog"), 0), gap);
      await expectUnder(onSave, key(page, "9"));
      await expectCards(page, [""]);
    }
  });

  test("on a score in the history does not press Delete", async ({ page }) => {
    const finger = await fingerOn(page);
    const nights = [1, 2, 3, 4, 5, 6, 7, 8].map((day) =>
      night(`n${day}`, `2025-01-0${day}`, "", [["Ana", 101, 102, 103]]),
    );
    await storeEntries(page, nights, "#/history");
    const score = page.locator(".history-night").nth(5).locator(".history-score").last();
    await finger.tap(score);
    const { y } = await centreOf(button(page, "Delete"));
    await finger.tap(button(page, "Close"));
    await page.evaluate((by) => scrollBy(0, by), (await centreOf(score)).y - y);

    const point = await finger.doubleTap(score, count(page.locator("dialog"), 1));
    await expectUnder(point, button(page, "Delete"));
    await finger.tap(page.getByRole("link", { name: "Correct" }));
    await expect(page.locator(".lane-games a")).toHaveCount(3);
  });

  test("on a row of a list acts on that row alone", async ({ page }) => {
    const finger = await fingerOn(page);
    const takesOne = async (controls) => {
      await expect(controls).toHaveCount(4);
      for (const [done, gap] of GAPS.entries()) {
        const point = await finger.doubleTap(controls.first(), count(controls, 3 - done), gap);
        await expectUnder(point, controls);
      }
      await page.reload();
      await expect(controls).toHaveCount(2);
    };

    await openBin(page, 4);
    await takesOne(page.locator(".keeping-item button"));

    const matches = matchEntries(4).map((entry) => ({ ...entry, resume: ["Ana", "Bo"] }));
    await storeEntries(page, matches);
    await button(page, "Show all").click();
    await takesOne(page.locator(".home-unfinished li button"));
    await expect(button(page, "Show all")).toHaveCount(0);

    await storeEntries(page, matches, "#/jungle");
    // Room below, so that the list closes up under the finger and the page does not.
    await page.locator("main").evaluate((main) => main.style.setProperty("padding-bottom", "100vh"));
    await takesOne(page.locator(".table-matches button"));
  });

  test("on Put back changes two versions' places once", async ({ page }) => {
    const finger = await fingerOn(page);
    const [kept, other] = [150, 160].map((score) => night("n", "2025-01-07", "", [["Ana", score]]));
    await storeEntries(page, [kept, { ...other, id: "copy", deleted: 1, from: { id: "n", before: other.data } }]);
    await page.goto("#/bin");
    const item = page.locator(".keeping-item");
    await expect(item).toContainText("160");

    const point = await finger.doubleTap(button(page, "Put back"), () => expect(item).toContainText("150"), 300);
    await expectUnder(point, button(page, "Put back"));
    await finger.tap(page.locator(".bar a").first());
    await page.goto("#/history");
    await expect(page.locator(".history-score")).toHaveText([/160/]);
  });

  test("on a row that opens a game presses nothing in the game", async ({ page }) => {
    const finger = await fingerOn(page);
    await storeEntries(page, [
      { ...night("open", null, "", [["Ana", "10 7 2 10 10 10 10 10 7"]]), resume: ["Ana"] },
      ...matchEntries(1),
    ]);
    for (const [address, row, opened] of [
      ["#/", ".home-unfinished a", ".dock"],
      ["#/jungle", ".table-matches a", ".table-board"],
    ]) {
      await page.goto(address);
      const point = await finger.tap(page.locator(row));
      await page.locator(opened).waitFor();
      const clicks = await watchClicks(page);
      await finger.tap(point, 200);
      expect(await clicks(), address).toEqual([]);
      await finger.tap(point);
      await expect.poll(clicks).toHaveLength(1);
    }
  });

  test("in the line-up moves or removes one bowler", async ({ page }) => {
    const finger = await fingerOn(page);
    await openLane(page);
    await nameBowlers(page, ["A", "B", "C", "D", "E", "F", "G"]);
    const fields = page.locator(".lane-name-row input");
    const names = () => fields.evaluateAll((all) => all.map(({ value }) => value).join(""));
    const listed = (wanted) => () => expect.poll(names).toBe(wanted);
    for (const [place, wanted] of ["ACBDEFG", "ACDEFG"].entries()) {
      const controls = page.locator(`.lane-name-row button:nth-of-type(${place + 1})`);
      await controls.first().scrollIntoViewIfNeeded();
      await expectUnder(await finger.doubleTap(controls.nth(2), listed(wanted)), controls);
      expect(await names()).toBe(wanted);
    }
  });

  test("beside a changed form does not answer the question that it raises", async ({ page }) => {
    const finger = await fingerOn(page);
    await openView(page, "lane, total");
    await page.locator("dialog input").fill("150");
    await back(page);
    const discard = await centreOf(button(page, "Discard"));
    await finger.tap(button(page, "Keep editing"));
    const { y: top } = await page.locator("dialog").boundingBox();
    const beside = { x: discard.x, y: Math.min(discard.y, top - 4) };

    await finger.tap(beside);
    await expectUnder(beside, button(page, "Discard"));
    await finger.tap(beside, 200);
    await expect(page.locator("dialog input")).toHaveValue("150");
  });
});

test("a double tap on the pin deck enters the leave, and no spare", async ({ page }) => {
  const finger = await fingerOn(page);
  await openLane(page);
  await finger.tap(page.getByRole("button", { name: /^Pins/ }));
  await finger.tap(page.getByLabel("Pin 10").first());
  await finger.doubleTap(page.getByRole("button", { name: /^Enter/ }), () => expectCards(page, ["9"]));
  await finger.tap(page.getByLabel("Pin 10").first());
  await finger.tap(page.getByRole("button", { name: /^Enter/ }));
  await expectCards(page, ["9-"]);
});

test("quick taps on a card all count, in the draft and in a team", async ({ page }) => {
  const { tap } = await fingerOn(page);
  await openMatch(page, rules.newMatch({ seed: "table", first: 0 }), EASY);
  const tile = page.locator(".table-tile", { has: page.locator(".table-count", { hasText: /\/[3-9]/ }) }).first();
  await tap(await tap(await tap(tile.locator(".table-card")), 200), 200);
  await expect(page.locator(".table-kept .table-picture")).toHaveCount(3);

  await page.goto("#/");
  await storeEntries(page, [matchEntry("duel", withHands(["lion"], ["elephant"]))], "#/match/duel");
  await tap(await tap(card(page, 0, 0)), 200);
  await expect(card(page, 0, 0)).toHaveAccessibleName(/wound\S*$/i);
});

test("two quick balls both count, on one key or two, and at a key's edge", async ({ page }) => {
  const finger = await fingerOn(page);
  await openLane(page);
  const [one, four] = [await key(page, "1").boundingBox(), await key(page, "4").boundingBox()];
  const x = one.x + one.width / 2;
  const [footOfOne, topOfFour] = [
    { x, y: one.y + one.height - 1 },
    { x, y: four.y },
  ];
  const frames = [];
  for (const [first, second, marks] of [
    [key(page, "X"), key(page, "X"), "X X"],
    [key(page, "7"), key(page, "/"), "7/"],
    [topOfFour, topOfFour, "44"],
    [topOfFour, footOfOne, "41"],
    [footOfOne, topOfFour, "14"],
  ]) {
    await finger.tap(first);
    await finger.tap(second, 120);
    frames.push(marks);
    await expectCards(page, [frames.join(" ")]);
  }
});

/** Returns a function that lists what has been clicked from now on. */
async function watchClicks(page) {
  const clicked = await page.evaluateHandle(() => {
    const names = [];
    document.addEventListener("click", ({ target }) => names.push(target.localName), true);
    return names;
  });
  return () => clicked.jsonValue();
}

test.describe("dialogs", () => {
  /** On the bar's arrow, which would leave the screen. */
  const BESIDE = { x: 26, y: 26 };

  test("are all tested here", () => {
    const files = readdirSync(`${ROOT}www/src`, { recursive: true }).filter((file) => file.endsWith(".tsx"));
    const sources = files.map((file) => readFileSync(`${ROOT}www/src/${file}`, "utf8"));
    expect(Object.values(DIALOGS).flat()).toHaveLength(sources.join().match(/<Dialog\s/g).length);
  });

  async function expectDismissed(page, finger, hasField, dismiss) {
    const dialog = page.locator("dialog[open]");
    const field = dialog
      .locator("form :is(input:not([type=radio], [type=checkbox], [type=date]), textarea):visible")
      .first();
    await dialog.waitFor();
    const address = page.url();
    const before = await page.evaluate(() => navigation.entries().findLast(({ url }) => url !== location.href).url);

    await expect(field).toHaveCount(hasField ? 1 : 0);
    if (hasField) {
      const opening = await field.inputValue();
      await field.fill("12");
      // Twice, since a page can easily hold back the first alone.
      for (const _ of [1, 2]) {
        await dismiss();
        await expect(button(page, "Discard")).toBeInViewport();
        await finger.tap(button(page, "Keep editing"));
        await expect(field).toHaveValue("12");
      }
      await field.fill(opening);
    }
    const clicks = await watchClicks(page);
    await dismiss();
    await expect(dialog).toHaveCount(0);
    expect((await clicks()).filter((name) => name !== "dialog")).toEqual([]);
    expect(page.url()).toBe(address);

    await back(page);
    await expect(page).toHaveURL(before);
  }

  for (const [screen, dialogs] of Object.entries(DIALOGS)) {
    test(`${screen}: Back or a tap beside one closes it, unless its form has changed`, async ({ page }) => {
      const finger = await fingerOn(page);
      const ways = [() => finger.tap(BESIDE), () => back(page)];
      await page.goto("#/");
      for (const [place, { name, open, hasField }] of dialogs.entries()) {
        for (const dismiss of SOAK ? ways : [ways[place % 2]]) {
          await test.step(name, async () => {
            await open(page);
            await expectDismissed(page, finger, hasField, dismiss);
          });
        }
      }
    });
  }

  test("a changed form outlasts Android's Back button, and closes on Discard", async ({ page }) => {
    await openView(page, "lane, line-up");
    const [dialog, name] = [page.locator("dialog"), page.getByRole("textbox", { name: "Bowler 1" })];
    await name.fill("Anna");
    // The first press asks to close. The second closes without asking.
    for (const press of ["requestClose", "requestClose", "close"]) {
      await page.locator(".day-field, [type=date]").scrollIntoViewIfNeeded();
      await dialog.evaluate((element, press) => element[press](), press);
      await expect(button(page, "Discard")).toBeInViewport();
      await expect(name).toHaveValue("Anna");
    }
    await button(page, "Discard").tap();
    await expect(dialog).toHaveCount(0);
    await expect(page.locator(".lane-bowler h2").first()).toHaveText("Ana");
  });

  test("leave no step behind for Back, wherever the screen goes next", async ({ page }) => {
    await page.goto("#/");
    const home = page.url();
    const nameBowler = async () => {
      await page.locator('a[href="#/lane"]').tap();
      await nameBowlers(page, ["Ana"]);
      await button(page, "Save").click();
      await type(page, "X");
      await expectCards(page, ["X"]);
    };

    await nameBowler();
    await button(page, "More").click();
    await page.locator(".menu button", { hasText: "History" }).click();
    await page.locator(".history-tabs").waitFor();
    await back(page);
    await expectCards(page, ["X"]);
    await back(page);
    await expect(page).toHaveURL(home);

    await nameBowler();
    await type(page, "X".repeat(11));
    await button(page, "Next game").click();
    await page.locator(".lane-games [aria-current=true]").click();
    await back(page);
    await expect(page).toHaveURL(home);
  });
});

test.describe("a toast", () => {
  test("goes by itself, and stays behind when the screen is left", async ({ page }) => {
    await page.clock.install();
    await storeEntries(page, matchEntries(3), "#/jungle");
    const [toast, bin] = [page.locator(".toast"), page.locator(".table-matches button").first()];
    await bin.waitFor();
    await page.clock.pauseAt(Date.now() + 600_000);
    const remove = async () => {
      await bin.click();
      await expect(toast).toContainText("Undo");
      // Lets the page's effects run.
      await page.clock.runFor(200);
    };

    await remove();
    await page.clock.runFor(5000);
    await expect(toast).toBeVisible();
    await page.clock.runFor(5000);
    await expect(toast).toHaveCount(0);

    await remove();
    await expect(page.locator(".table-matches a")).toHaveCount(1);
    await page.locator(".table-matches a").click();
    await expect(page).toHaveURL(/#\/match/);
    await expect(toast).toHaveCount(0);
  });

  test("covers no control of the lane, and moves no key", async ({ page }) => {
    await page.clock.install();
    await openView(page, "lane, league night");
    await page.clock.pauseAt(Date.now() + 600_000);
    // A strike cannot follow this ball, and typing one is refused in a toast.
    await page.locator(".dock h2", { hasText: /ball 2/i }).waitFor();
    for (const [width, height] of [
      [360, 740],
      [740, 360],
    ]) {
      await page.setViewportSize({ width, height });
      const keys = await page.locator(".keypad").boundingBox();
      await type(page, "X");
      await page.locator(".toast").waitFor();
      const toast = await page.locator(".toast").boundingBox();
      await expect(page.locator(".toast")).toBeInViewport({ ratio: 1 });
      for (const part of [".bar", ".lane-sheet", ".dock"]) {
        const box = await page.locator(part).boundingBox();
        const overlaps = (start, size) =>
          box[start] < toast[start] + toast[size] && toast[start] < box[start] + box[size];
        expect.soft(overlaps("x", "width") && overlaps("y", "height"), `${part} at ${width}`).toBe(false);
      }
      expect(await page.locator(".keypad").boundingBox()).toEqual(keys);
      await page.locator(".toast button").click();
    }
  });
});
