import { expect, storedEntries } from "./fixtures.ts";
import { gamesByBowler } from "./nights.ts";

export async function openLane(page) {
  await page.goto("#/lane");
  await page.locator(".dock").waitFor();
}

const KEY_NAMES = { X: "Strike", "/": "Spare", "-": "Miss", F: "Foul", S: "Split" };

export function key(page, mark) {
  return page.locator(".dock").getByRole("button", { name: KEY_NAMES[mark] ?? mark, exact: true });
}

export async function tap(page, marks) {
  for (const mark of marks.replaceAll(" ", "")) await key(page, mark).click();
}

export function type(page, marks) {
  return page.keyboard.type(marks.replaceAll(" ", ""));
}

export function cardOf(page, name) {
  return page.locator(".lane-bowler", { has: page.getByRole("heading", { name }) });
}

export async function expectCards(page, notations) {
  const shown = () =>
    page.locator(".lane-bowler bowling-scorecard").evaluateAll((all) => all.map((element) => element.card.notation));
  await expect.poll(shown).toEqual(notations);
}

export function expectUp(page, text) {
  return expect(page.locator(".dock h2")).toHaveText(text);
}

export function bowlerFields(page, place) {
  return page.getByRole("group", { name: `Bowler ${place}`, exact: true });
}

/** Opens the line-up with all its options. */
export async function openLineUp(page) {
  await page.locator(".lane-line-up").click();
  await page.locator(".lane-name").first().waitFor();
  if (await page.locator(".lane-options").isVisible()) await page.locator(".lane-options").click();
}

/** Opens the line-up and names the bowlers, leaving the dialog open. */
export async function nameBowlers(page, names) {
  await openLineUp(page);
  for (const [index, name] of names.entries()) {
    if (index > 0) await page.getByRole("button", { name: "Add a bowler" }).click();
    await page.getByRole("textbox", { name: `Bowler ${index + 1}`, exact: true }).fill(name);
  }
}

export async function save(page) {
  await page.getByRole("button", { name: "Save", exact: true }).click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

/** The games of each bowler in the only stored night. */
export async function storedGames(page) {
  const entries = await storedEntries(page);
  return entries.length === 1 ? gamesByBowler(entries[0].data) : entries;
}

export async function chooseFromMenu(page, item) {
  await page.locator(".lane-more").click();
  await page.getByRole("dialog").getByRole("button", { name: item, exact: true }).click();
}

export function showOdds(page) {
  return chooseFromMenu(page, "Show the chances of winning");
}

/** Each row of the tables of scores, as its cells' text between bars. A star marks a winner. */
export function scoreRows(page) {
  return page
    .locator(".score-tables:not(.recap-figures *) tbody tr")
    .evaluateAll((rows) =>
      rows.map((row) =>
        [...row.cells].map((cell) => `${cell.querySelector("svg") ? "*" : ""}${cell.textContent}`).join("|"),
      ),
    );
}
