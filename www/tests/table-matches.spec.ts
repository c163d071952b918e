import { expect, storedEntries, storeEntries, test } from "./support/fixtures.ts";
import { SOAK } from "./support/soak.ts";
import { card, command, knowRules, nextDecision, playersOnScreen, rules, storedMatch } from "./support/table.ts";

test.slow();

/** How many taps bring a card round to the attack that is wanted, is for the page to decide. */
async function chooseAttack(attacker, attack, tap) {
  for (let taps = 0; taps < 2; taps++) {
    await tap();
    await expect(attacker).toHaveAttribute("aria-pressed", "true");
    if (await attacker.locator(`.chosen[data-attack="${attack}"]`).count()) return;
  }
  throw new Error(`Two taps did not reach ${attack}.`);
}

const byTouch = (page) => ({
  pick: (seat, id) => card(page, seat, id).click(),
  press: (name) => command(page, name).click(),
});

const byKeyboard = (page) => ({
  async pick(seat, id, isTarget) {
    const place = await card(page, seat, id).evaluate((card) => [...card.parentNode.children].indexOf(card));
    await page.keyboard.press(`${isTarget ? "Shift+" : ""}Digit${(place + 1) % 10}`);
  },
  press: (name) => page.keyboard.press({ attack: "KeyA", restore: "KeyR" }[name]),
});

const OPENING_TURNS = 2;

/** Stores the match as it would stand at a person's last turn, and opens that. */
async function skipToTheLastTurn(page, from) {
  const [address, [entry]] = [page.url(), await storedEntries(page)];
  let [game, last] = [from, from];
  while (game.phase !== "over") {
    if (game.turn !== entry.data.computer?.seat && !rules.mustPass(game)) last = game;
    game = rules.apply(game, rules.chooseAction(game, { level: "easy" }));
  }
  await storeEntries(page, [{ id: entry.id, kind: "match", data: { ...entry.data, record: last.record } }], address);
  return nextDecision(page, last.record.actions.length);
}

/**
 * Plays the engine's choices through the page, and checks that each is what gets stored and drawn.
 * Only the soak plays the middle of the match.
 */
async function playToTheEnd(page, { pick, press }) {
  let game = await nextDecision(page, 2);
  for (let turns = 0; game.phase !== "over"; turns++) {
    if (turns === OPENING_TURNS && !SOAK) game = await skipToTheLastTurn(page, game);
    expect(await page.evaluate(playersOnScreen)).toEqual(game.players);
    const action = rules.chooseAction(game, { level: "medium" });
    const { turn, record } = game;
    if (action.type === "restore") await pick(turn, action.card);
    for (const { card: id, attack } of action.attackers ?? []) {
      await chooseAttack(card(page, turn, id), attack, () => pick(turn, id));
    }
    if (action.type === "attack") await pick(1 - turn, action.target, true);
    await press(action.type);
    game = await nextDecision(page, record.actions.length + 1);
    expect(game.record.actions[record.actions.length]).toEqual(action);
  }
  return game;
}

async function tabTo(page, locator) {
  await locator.waitFor();
  for (let tabs = 0; tabs < 60; tabs++) {
    if (await locator.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab never reached ${locator}.`);
}

async function enter(page, locator) {
  await tabTo(page, locator);
  await expect(locator).toBeEnabled();
  await page.keyboard.press("Enter");
}

test("two friends play a match to its end on one phone, and send it to a third", async ({ page, phone: third }) => {
  await knowRules(page);
  await page.goto("#/");
  await page.getByRole("link", { name: "Play a friend" }).click();
  for (const name of ["Ana", "<b>Bo</b>"]) {
    await page.getByLabel("Your name").fill(name);
    await page.getByRole("button", { name: "Show my cards" }).click();
    for (let kept = 0; kept < 10; kept++) {
      await expect(page.locator(".table-picked")).toHaveText(`${kept} of 10`);
      await page.locator(".table-tile .table-card:not(:has(.spent))").first().click();
    }
    await page.getByRole("button", { name: "Keep these" }).click();
  }
  const game = await playToTheEnd(page, byTouch(page));

  const { names } = await storedMatch(page);
  expect(names.toSorted()).toEqual(["<b>Bo</b>", "Ana"]);
  const headline = `\u2068${names[game.result.winner]}\u2069 wins!`;
  await expect(page.locator(".table-result h3")).toHaveText(headline);
  await page.getByRole("button", { name: "Share", exact: true }).click();
  const link = await page.locator('input[name="link"]').inputValue();

  await third.goto(link);
  await third.getByRole("slider").press("End");
  await expect(third.locator(".table-message")).toContainText(headline);
  expect(await third.evaluate(playersOnScreen)).toEqual(game.players);
});

for (const locale of SOAK ? ["en-US", "fa-IR"] : ["fa-IR"]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("a first visitor plays the computer to the end by keyboard alone", async ({ page }) => {
      await page.goto("#/");
      await enter(page, page.locator('a[href="#/jungle/computer"]'));
      await enter(page, command(page, "skip"));
      await enter(page, command(page, "suggest"));
      await enter(page, page.locator(".table-dock .primary"));
      const game = await playToTheEnd(page, byKeyboard(page));

      expect((await storedMatch(page)).computer).toEqual({ seat: 1, level: "easy" });
      const headline = await page.locator(".table-result h3").textContent();
      expect(/You win|شما بردید/.test(headline)).toBe(game.result.winner === 0);
      await expect(page.locator("#announcements")).toContainText(headline);

      await enter(page, page.locator(".table-offer").last());
      await page.locator(".table-draft").waitFor();
      const { setup } = game.record;
      expect([setup.table, setup.rules.firstAttack]).toEqual(["balanced", "alone"]);
      await expect.poll(() => storedMatch(page)).toMatchObject({ record: { setup }, computer: { seat: 0 } });
    });
  });
}
