import { expect, storedEntries, storedRows, test } from "./support/fixtures.ts";
import { nameBowlers, openLane, save, tap } from "./support/lane.ts";
import { entriesIn, writeCounts } from "./support/records.ts";
import { SOAK } from "./support/soak.ts";

const GESTURES = SOAK ? 5000 : 500;
const BETWEEN_RELOADS = SOAK ? 1000 : 250;
/** A check waits for the disk, and gestures that outrun it are part of the test. */
const BETWEEN_CHECKS = 10;

/** Runs in the page: random taps, keys and typing, checked against the database. */
async function misuse({ seed, gestures, burst }) {
  let state = seed;
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const pick = (items) => items[Math.floor(random() * items.length)];
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const database = await new Promise((opened) => {
    indexedDB.open("pins-and-paws").onsuccess = (event) => opened(event.target.result);
  });
  const stored = (id) =>
    new Promise((read) => {
      database.transaction("records").objectStore("records").get(id).onsuccess = (event) => read(event.target.result);
    }).then(window.entryIn);
  HTMLCanvasElement.prototype.toBlob = () => {};

  const KEYS = [..."0123456789xx//-fsq", "Backspace", "Escape", "۷"];
  const TEXTS = ["", "Ana", "سارا", "27", "301", "-1", "X 7/ 9-", "XXXXXXXXXXXX", "7 4 4", "<i>"];
  const LEAVES_THE_LANE = /^(History|Start a new night|Finish|Finish this night|Share this card|Recap.*|Scoreboard.*)$/;

  function tap(controls) {
    const control = pick(
      controls.filter((offered) => !offered.disabled && !LEAVES_THE_LANE.test(offered.textContent.trim())),
    );
    if (!control?.matches("select, textarea, [type=text]")) return control?.click();
    control.value = control.options ? pick([...control.options]).value : pick(TEXTS);
    for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
  }

  function gesture() {
    const [dialog, draw] = [document.querySelector("dialog"), random()];
    const frames = () => all("bowling-scorecard").flatMap((card) => all("button", card.shadowRoot));
    if (dialog) tap(all(draw < 0.3 ? "[type=submit], .dialog-head button" : "button, input, select, textarea", dialog));
    else if (draw < 0.45) dispatchEvent(new KeyboardEvent("keydown", { key: pick(KEYS), code: "" }));
    else if (draw < 0.88) tap(all(".dock button, .lane-correct"));
    else if (draw < 0.96) tap(frames());
    else tap(all(".bar button, .lane-sheet button, .lane-games a"));
  }

  const packed = (ball) => {
    if (ball.standing) return `L${ball.standing.map((pin) => (pin === 10 ? "X" : pin)).join("")}`;
    return ball.pins ? `S${ball.pins}` : ball;
  };
  const onScreen = () =>
    all(".lane-bowler").map((bowler) => {
      const card = bowler.querySelector("bowling-scorecard")?.card;
      const total = bowler.querySelector(".lane-score strong")?.textContent;
      const line = Number(bowler.closest("[data-line]")?.dataset.line ?? 0);
      if (card) return [line, `${card.balls.map(packed).join(" ")} +${total - card.total}`];
      // A card that is being corrected shows balls that are not stored yet.
      return [line, bowler.querySelector(".strip") ? null : (total ?? "none")];
    });
  const inRecord = ({ balls, dropped, total, absent, part, handicap = 0 }) => {
    if (part) return "none";
    return (balls ?? dropped) === undefined ? String((total ?? absent) + handicap) : `${balls ?? dropped} +${handicap}`;
  };

  async function mismatch() {
    const [, , id, game] = location.hash.split("/");
    const kept = ((await stored(id)).data.games[game - 1] ?? []).map(inRecord);
    const drawn = all("[data-line]").length || all(".lane-bowler").length;
    const matches = drawn > 0 && onScreen().every(([line, shown]) => shown === null || shown === kept[line]);
    return matches ? null : `stored ${kept}, shown ${onScreen()}`;
  }

  for (let count = 1; count <= gestures; count++) {
    gesture();
    // The page draws in microtasks.
    for (let turn = 0; turn < 4; turn++) await Promise.resolve();
    if (count % burst !== 0) continue;
    // A write takes a moment, so only a difference that lasts is a fault.
    const deadline = Date.now() + 10_000;
    while (await mismatch()) {
      if (Date.now() > deadline) return `after ${count} gestures: ${await mismatch()}`;
    }
  }
  return null;
}

test("random taps, keys and reloads raise no error, and the record always matches the screen", async ({ page }) => {
  test.slow();
  await page.exposeFunction("entryIn", (row) => entriesIn([row])[0]);
  await openLane(page);
  await nameBowlers(page, ["Ana", "Bo"]);
  await save(page);
  await tap(page, "7");
  await expect.poll(() => storedEntries(page)).toHaveLength(1);

  for (let seed = 1; seed <= GESTURES / BETWEEN_RELOADS; seed++) {
    expect(
      await page.evaluate(misuse, { seed, gestures: BETWEEN_RELOADS, burst: BETWEEN_CHECKS }),
      `seed ${seed}`,
    ).toBeNull();
    await page.reload();
    await page.locator(".dock").waitFor();
  }
  expect(await storedEntries(page)).toMatchObject([{ conflicts: 0 }]);
  const counts = Object.values(writeCounts((await storedRows(page)).find(({ tags }) => tags.includes("night"))));
  expect(counts.reduce((sum, count) => sum + count)).toBeGreaterThan(GESTURES / 10);
});
