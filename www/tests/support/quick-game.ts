import { expect, storedEntries } from "./fixtures.ts";
import { gamesByBowler } from "./nights.ts";

/** Opens a new game of bowling from the home screen, and types these keys. */
export async function startBowling(page, keys, address = "#/") {
  await page.goto(address);
  await page.locator('a[href="#/lane"]').click();
  await expectCard(page, "");
  await page.keyboard.type(keys);
}

export async function expectCard(page, notation) {
  const card = page.locator("bowling-scorecard").first();
  await expect.poll(() => card.evaluate((element) => element.card?.notation)).toBe(notation);
}

/** The packed balls of the first game of each stored night. */
export async function storedBalls(page) {
  return (await storedEntries(page)).map(({ data }) => gamesByBowler(data)[0]?.[0].balls).sort();
}
