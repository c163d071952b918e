import { watchFor } from "./support/brief.ts";
import { expect, storedEntries, storeEntries, test } from "./support/fixtures.ts";
import {
  card,
  command,
  EASY,
  knowRules,
  lopsided,
  matchEntry,
  nextDecision,
  openMatch,
  playedUntil,
  playersOnScreen,
  rules,
  situation,
  storedMatch,
  table,
  withHands,
} from "./support/table.ts";

const afterActions = (count) => playedUntil((game) => game.record.actions.length === count);
const message = (page) => page.locator(".table-message");
const spoken = (page) => page.locator("#announcements");
const attack = (id, kind, target) => ({ type: "attack", attackers: [{ card: id, attack: kind }], target });

async function strike(page, seat, attackers, target) {
  for (const id of attackers) await card(page, seat, id).click();
  await card(page, 1 - seat, target).click();
  await command(page, "attack").click();
}

for (const locale of ["en-US", "fa-IR"]) {
  test.describe(locale, () => {
    test.use({ locale });

    test("all twenty cards, the preview and the button are in view on a phone", async ({ page }) => {
      const game = afterActions(2);
      await openMatch(page, game);
      await card(page, 0, game.players[0].cards[0].id).click();
      await expect(page.locator(".table-card")).toHaveCount(20);
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(740);
      await expect(command(page, "attack")).toBeInViewport({ ratio: 1 });
    });
  });
}

test("a preview shows each share and what the target keeps, before anything is stored", async ({ page }) => {
  await openMatch(page, withHands(["lion", "bear"], ["elephant"]));
  await expect(page.locator(".table-latest")).toContainText("night falls");
  await card(page, 0, 0).click();
  await card(page, 0, 1).click();
  await card(page, 0, 1).click();
  await card(page, 1, 0).click();
  await expect(message(page)).toHaveText("630 damage for 315 energy each. Elephant keeps 570 life.");
  await expect(page.locator(".table-bar strong")).toHaveText(["570", "685", "585"]);
  expect((await storedMatch(page)).record.actions).toEqual([]);

  await command(page, "attack").click();
  await expect(spoken(page)).toContainText("Lion and Bear hit Elephant for 630, leaving 570 life.");
});

test("a refused attack says why, and the same player chooses again", async ({ page }) => {
  await openMatch(page, withHands(["wolf", "turtle"], ["elephant"]));
  for (const [seat, id] of [
    [0, 0],
    [0, 1],
    [1, 0],
  ])
    await card(page, seat, id).click();
  await expect(card(page, 0, 1)).toContainText("lacks 220");
  await page.keyboard.press("KeyA");
  await expect(message(page)).toContainText("Turtle lacks 220 energy to pay 450.");
  await card(page, 0, 1).click();
  await command(page, "attack").click();
  expect((await nextDecision(page, 1)).record.actions).toEqual([attack(0, "kill", 0)]);
});

test("under same-attack, an animal with no matching attack is told so", async ({ page }) => {
  await openMatch(page, withHands(["wolf", "fox", "lion"], ["elephant"], { rules: { teams: "same-attack" } }));
  await card(page, 0, 0).click();
  await card(page, 0, 1).click();
  await expect(message(page)).toContainText("Fox has no “Maul”");
  await card(page, 0, 2).click();
  await expect(message(page)).toContainText("1200 damage");
});

test("a fresh animal cannot be restored, and a tired one can", async ({ page }) => {
  const game = [attack(0, "kill", 0), attack(0, "injure", 0)].reduce(
    (game, action) => rules.apply(game, action),
    withHands(["wolf", "fox"], ["elephant"]),
  );
  await openMatch(page, game);
  await card(page, 0, 1).click();
  await page.keyboard.press("KeyR");
  await expect(message(page)).toContainText("Fox has full energy");
  await page.keyboard.press("Escape");
  await card(page, 0, 0).click();
  await expect(message(page)).toContainText("Restore fills it up again.");
  await command(page, "restore").click();
  await expect(page.locator('[data-seat="0"]').getByLabel("Restores left: 2")).toBeVisible();
});

test("the cards show who can be killed, who is in danger and who is spent, and few figures", async ({ page }) => {
  const hands = [
    ["wolf", "turtle", "rabbit", "elephant"],
    ["boar", "turtle", "cow", "elephant"],
  ];
  const game = [attack(0, "kill", 3), attack(0, "injure", 3)].reduce(
    (game, action) => rules.apply(game, action),
    withHands(...hands),
  );
  await openMatch(page, game);
  const marked = (selector) => page.locator(`.table-card:has(${selector}) .table-name`);
  await expect(marked(".table-reach.rival")).toHaveText(["Turtle"]);
  await expect(marked(".table-reach.own")).toHaveText(["Wolf", "Rabbit", "Turtle"]);
  await expect(marked(".table-spent")).toHaveText(["Wolf"]);
  await expect(card(page, 0, 0)).toHaveAccessibleName(/too tired to attack/);
  await expect(page.locator(".table-card b:visible")).toHaveCount(9);
  await page.getByRole("button", { name: "Match menu" }).click();
  await page.getByRole("button", { name: "Show every figure" }).click();
  await expect(page.locator(".table-card b:visible")).toHaveCount(27);
});

test("a first match opens with the person, and with one animal alone", async ({ page }) => {
  await knowRules(page);
  await page.goto("#/jungle/computer");
  await expect(page.locator(".table-draft")).toContainText("You move first.");
  await command(page, "suggest").click();
  await page.getByRole("button", { name: "Keep these" }).click();
  await expect(message(page)).toContainText("by one animal alone");
  for (const place of [0, 1]) await page.locator(".near .table-card").nth(place).click();
  await expect(page.locator(".table-card.attacker")).toHaveCount(1);
});

test("large text cuts no figure on a card", async ({ page }) => {
  for (const played of [0, 2]) {
    await openMatch(page, afterActions(played), EASY);
    await page.locator(".table-card").first().waitFor();
    await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
    const spilling = await page.locator(".table-card b:visible").evaluateAll((figures) =>
      figures.map((figure) => {
        const [own, row] = [figure, figure.parentElement].map((box) => box.getBoundingClientRect());
        return own.left < row.left - 0.5 || own.right > row.right + 0.5;
      }),
    );
    expect(new Set(spilling)).toEqual(new Set([false]));
    await expect(page.locator(".table-card").first()).toBeInViewport();
    await expect(page.locator(".table-dock .primary")).toBeInViewport({ ratio: 1 });
  }
});

test("a forced pass is made and announced without a tap", async ({ page }) => {
  const game = playedUntil(rules.mustPass, "close");
  await openMatch(page, game);
  await expect(spoken(page)).toContainText("The turn passes.");
  expect((await nextDecision(page)).record.actions).toEqual([...game.record.actions, { type: "pass" }]);
});

test("nightfall is seen coming, and shown as it happens", async ({ page }) => {
  const { record } = playedUntil((game) => situation(game).nights === 1, "close");
  const { attackers, target } = record.actions.at(-1);
  const dusk = rules.replay({ ...record, actions: record.actions.slice(0, -1) });
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await openMatch(page, dusk);
  await expect(message(page)).toContainText("night is near");

  const nights = await watchFor(page, ".table-night");
  await strike(
    page,
    dusk.turn,
    attackers.map(({ card }) => card),
    target,
  );
  await expect.poll(nights).toHaveLength(1);
  await expect(page.locator(".table-daylight")).toHaveText("Day 2");
  await expect(spoken(page)).toContainText("Night falls.");
});

test("an attack sends its attacker toward the target", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.addInitScript(() => {
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (frames, timing) {
      if (frames[1]?.translate) this.dataset.lunged = Math.sign(Number.parseFloat(frames[1].translate.split(" ")[1]));
      return animate.call(this, frames, timing);
    };
  });
  await openMatch(page, withHands(["lion"], ["elephant"]), EASY);
  await strike(page, 0, [0], 0);
  await expect(card(page, 0, 0)).toHaveAttribute("data-lunged", "-1");
  await expect(card(page, 1, 0)).toHaveAttribute("data-lunged", "1");
});

test("the arrow keys move between the hands, and Enter picks", async ({ page }) => {
  await openMatch(page, withHands(["lion", "fox"], ["bear", "cow"]));
  await expect(page.locator(".table-battle")).toBeFocused();
  for (const key of ["ArrowRight", "ArrowRight", "Enter", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await expect(message(page)).toHaveText("90 damage for 90 energy. Cow keeps 660 life.");
});

test("a draft is never uncovered by a reload, Back, a second tab or undo", async ({ page, context }) => {
  const expectCovered = async (tab) => {
    await expect(tab.locator(".table-hand-over")).toBeVisible();
    await expect(tab.locator("[data-species], .table-picture")).toHaveCount(0);
  };
  const uncover = async () => {
    await page.getByRole("button", { name: "Show my cards" }).click();
    await command(page, "suggest").click();
  };
  await openMatch(page, afterActions(0));
  await uncover();
  await page.reload();
  await expectCovered(page);
  await uncover();
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expectCovered(page);
  await uncover();
  await page.locator(".bar a").click();
  await page.locator(".table-lobby").waitFor();
  await page.goBack();
  await expectCovered(page);

  await uncover();
  const second = await context.newPage();
  await second.goto(page.url());
  await expectCovered(second);
  await second.getByRole("button", { name: "Show my cards" }).click();
  await page.getByRole("button", { name: "Keep these" }).press("Enter");
  await page.keyboard.press("Enter");
  await expectCovered(page);
  await expectCovered(second);
  await expect(command(page, "undo")).toHaveCount(0);
  await expect(spoken(page)).not.toContainText(/Lion|Bear|Tiger/);

  await uncover();
  await page.getByRole("button", { name: "Keep these" }).click();
  await expect(command(page, "undo")).toBeDisabled();
  await expect(second.locator(".table-card")).toHaveCount(20);
});

test("a draft needs exactly ten", async ({ page }) => {
  await openMatch(page, afterActions(0), EASY);
  await command(page, "suggest").click();
  await page.locator(".table-tile:not(.kept) .table-card").first().click();
  await expect(page.locator(".table-kept")).toContainText("Your hand is full.");
  await page.locator(".kept .table-put-back").first().click();
  await page.getByRole("button", { name: "Keep these" }).press("Enter");
  await expect(page.locator(".table-kept")).toContainText("Choose 1 more.");
  expect((await storedMatch(page)).record.actions).toEqual([]);
});

test("giving up ends the match, and can be taken back", async ({ page }) => {
  const game = afterActions(5);
  await openMatch(page, game);
  await page.getByRole("button", { name: "Match menu" }).click();
  await page.getByRole("button", { name: "Give up" }).click();
  await page.locator("dialog .danger").click();
  await expect(page.locator(".table-result h3")).toContainText("Ana");
  await page.keyboard.press("Escape");
  await command(page, "undo").click();
  await expect(page.locator("dialog")).toContainText("Undo takes the result away");
  expect((await storedMatch(page)).resigned).toBe(1);
  await page.locator("dialog .danger").click();
  await expect.poll(async () => (await storedMatch(page)).resigned).toBe(null);
  expect(await nextDecision(page)).toEqual(game);

  await command(page, "undo").click();
  await expect.poll(() => page.evaluate(playersOnScreen)).toEqual(afterActions(4).players);
});

test("a deal that was only looked at is not offered to carry on", async ({ page }) => {
  await knowRules(page);
  await page.goto("#/jungle/computer");
  await command(page, "suggest").click();
  const resumable = async () => (await storedEntries(page)).map(({ resume }) => resume !== null);
  await expect.poll(resumable).toEqual([]);
  await page.getByRole("button", { name: "Keep these" }).click();
  await expect.poll(resumable).toEqual([true]);
});

test("the deal of the day is the day's own, whatever rules are chosen and however long the lobby was open", async ({
  page,
}) => {
  await knowRules(page);
  await page.clock.setFixedTime(new Date(2025, 2, 20, 23, 30));
  await page.goto("#/jungle");
  await page.getByText("Rule options").click();
  await page.clock.setFixedTime(new Date(2025, 2, 21, 23, 30));
  await page.getByLabel("Count and end").check();
  await page.getByRole("link", { name: "Play today’s deal" }).click();
  await page.locator(".table-draft").waitFor();
  await expect
    .poll(() => storedMatch(page))
    .toMatchObject({
      daily: "2025-03-21",
      record: table.startMatch({ from: "day", day: "2025-03-21" }, {}).saved.record,
    });
  await expect(page.locator(".table-draft")).toContainText("The deal of the day, Mar 21, 2025.");
});

test("the day's match still counts, and not its practice, after it is deleted and put back", async ({ page }) => {
  const [daily, begun] = ["2025-01-14", withHands(["wolf"], ["fox"], { seed: "daily-2025-01-14" })];
  const played = (id, time, resigned) => ({
    ...matchEntry(id, begun, { ...EASY, daily, resigned }),
    added: time,
    updated: time + 1,
  });
  await storeEntries(page, [played("lost", 10, 0), played("practice", 20, 1)], "#/jungle");
  const easy = page.locator(".table-record tbody tr").first();
  await expect(easy).toHaveText("Easy0001");
  await page.locator('.table-matches li:has([href$="lost"]) button').click();
  await expect(page.locator(".table-matches li")).toHaveCount(1);
  await page.getByRole("button", { name: "Undo" }).press("Enter");
  await expect(page.locator(".table-matches li")).toHaveCount(2);
  await expect(easy).toHaveText("Easy0001");
});

test("the record counts finished matches by level, and a deleted one can be put back", async ({ page }) => {
  const [won, begun] = [playedUntil(() => false), afterActions(4)];
  await storeEntries(
    page,
    [
      matchEntry("won", won, EASY),
      matchEntry("helped", won, { ...EASY, helped: true }),
      matchEntry("shared", won, { ...EASY, shared: true }),
      matchEntry("friends", won),
      matchEntry("begun", begun, EASY),
      matchEntry("lost", begun, { computer: { seat: 1, level: "hard" }, resigned: 0 }),
      matchEntry("newer", won, { version: 3, future: true }),
    ],
    "#/jungle",
  );
  const rows = page.locator(".table-record tbody tr");
  await expect(rows).toHaveText(["Easy2100", "Medium0000", "Hard0001"]);
  await expect(page.getByRole("alert")).toContainText("newer release: 1");

  await page.locator('li:has([href="#/match/lost"]) button').click();
  await expect(rows.last()).toHaveText("Hard0000");
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(rows.last()).toHaveText("Hard0001");
  await page.goto("#/match/newer");
  await expect(page.getByRole("alert")).toContainText("A newer release saved this game.");
});

test("a shared match is carried on in a copy, against the computer", async ({ page }) => {
  const game = afterActions(5);
  await openMatch(page, game);
  await page.getByRole("button", { name: "Match menu" }).click();
  await page.getByRole("button", { name: "Share this match" }).click();
  await page.goto(await page.locator('input[name="link"]').inputValue());
  await page.getByRole("button", { name: "Carry on" }).click();
  await page.getByRole("button", { name: /that .Ana/ }).click();
  await nextDecision(page, 6);
  expect(await storedMatch(page)).toMatchObject({ shared: true, computer: { seat: 1 } });
  expect((await storedEntries(page)).find(({ id }) => id === "saved").data.record).toEqual(game.record);
});

async function share(page, what) {
  await page.getByRole("button", { name: "Match menu" }).click();
  await page.getByRole("button", { name: what }).click();
  await page.goto(await page.locator('input[name="link"]').inputValue());
}

test("a deal shared from the second seat is played from that seat", async ({ page }) => {
  await openMatch(page, afterActions(4), { computer: { seat: 0, level: "easy" } });
  await share(page, "Share this deal");
  await page.getByRole("button", { name: "Play the computer" }).click();
  await page.locator(".table-draft").waitFor();
  await expect.poll(() => storedMatch(page)).toMatchObject({ computer: { seat: 0 } });
});

test("a match that was given up is shared as finished", async ({ page }) => {
  await openMatch(page, afterActions(5), { resigned: 1 });
  await page.getByRole("button", { name: "Share", exact: true }).click();
  await page.goto(await page.locator('input[name="link"]').inputValue());
  await page.getByRole("slider").press("End");
  await expect(message(page)).toContainText("wins!");
});

test("a reload keeps the picks of a draft", async ({ page }) => {
  await openMatch(page, afterActions(0), EASY);
  for (const place of [0, 1]) await page.locator(".table-tile .table-card").nth(place).click();
  await page.reload();
  await expect(page.locator(".table-picked")).toHaveText("2 of 10");
});

test("the classic table and any deal are a choice away", async ({ page }) => {
  await knowRules(page);
  await page.goto("#/jungle");
  await page.getByLabel("Long", { exact: true }).check();
  await page.getByText("Rule options").click();
  await page.getByLabel("Any", { exact: true }).check();
  await page.locator('a[href="#/jungle/computer"]').click();
  await page.locator(".table-draft").waitFor();
  const { seed, table } = (await storedMatch(page)).record.setup;
  expect([table, seed]).toEqual(["classic", expect.stringMatching(/^[0-9a-f]+$/)]);
});

test("a target brings a team that follows it, until the team is changed by hand", async ({ page }) => {
  await openMatch(page, withHands(["wolf", "turtle", "fox"], ["rabbit", "cow"]));
  await card(page, 1, 1).click();
  await expect(message(page)).toHaveText("790 damage for 395 energy each. Cow dies!");
  await card(page, 1, 0).click();
  await expect(message(page)).toHaveText("200 damage for 200 energy. Rabbit dies!");
  await card(page, 0, 2).click();
  await card(page, 1, 1).click();
  await expect(message(page)).toHaveText("290 damage for 145 energy each. Cow keeps 460 life.");
});

test("the dead are cleared away, and the survivors grow", async ({ page }) => {
  const game = playedUntil(({ players, turn }) => turn === 0 && players[1].cards.length <= 2);
  await openMatch(page, game);
  await expect(page.locator('[data-seat="1"] .table-card')).toHaveCount(2);
  expect((await page.locator('[data-seat="1"] .table-card').first().boundingBox()).width).toBeGreaterThan(120);
});

for (const [players, winning, asked, result] of [
  [EASY, "You are winning", "as your win", "You win!"],
  [{ computer: { seat: 0, level: "hard" } }, "Computer is winning", "as your loss", "Computer wins!"],
  [{}, /Ana. is winning/, /Ana. wins/, /Ana. wins!/],
]) {
  test(`a decided match says who is winning, and asks before it ends: ${result}`, async ({ page }) => {
    await openMatch(page, lopsided(), players);
    await expect(page.locator(".table-notice")).toContainText(winning);
    await page.locator('[data-opens="end"]').click();
    await expect(page.locator("dialog")).toContainText(asked);
    await page.locator("dialog .danger").click();
    await expect(page.locator(".table-result h3")).toHaveText(result);
    await expect(page.locator(".table-story")).toContainText("Still standing: Lion ×2.");
  });
}

test("the whole table fits small windows and large text, and its figures can be read", async ({ page }) => {
  const game = afterActions(2);
  await openMatch(page, game, { names: ["W".repeat(100), "W".repeat(100)] });
  await card(page, 1, game.players[1].cards[0].id).click();
  await expect(page.locator(".table-card b")).not.toHaveCount(0);
  for (const [width, height, text] of [
    [375, 553, "100%"],
    [844, 340, "100%"],
    [667, 335, "100%"],
    [360, 740, "150%"],
    [844, 340, "200%"],
  ]) {
    await test.step(`${width}×${height} with text at ${text}`, async () => {
      await page.setViewportSize({ width, height });
      await page.evaluate((text) => document.documentElement.style.setProperty("font-size", text), text);
      const measured = await page.evaluate(() => ({
        page: [document.documentElement.scrollWidth, document.documentElement.scrollHeight],
        figures: [...document.querySelectorAll(".table-card b")].map((figure) => getComputedStyle(figure).fontSize),
      }));
      expect(measured.page).toEqual([width, height]);
      expect(Math.min(...measured.figures.map(Number.parseFloat))).toBeGreaterThanOrEqual(11);
      await expect(command(page, "attack")).toBeInViewport({ ratio: 1 });
    });
  }
});

for (const [name, open] of Object.entries({
  "the guided fight": (page) => page.goto("#/jungle/lesson"),
  "a puzzle": (page) => page.goto("#/puzzle/100"),
  "the offer to end a match": (page) => openMatch(page, lopsided(), EASY),
})) {
  test(`${name} fits a phone on its side, and a window that is too low keeps its cards`, async ({ page }) => {
    await page.setViewportSize({ width: 844, height: 340 });
    await open(page);
    await page.locator(".table-notice").waitFor();
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(340);
    for (const height of [340, 260]) {
      await page.setViewportSize({ width: 844, height });
      expect((await page.locator(".table-card").first().boundingBox()).height).toBeGreaterThan(60);
    }
  });
}

test("the damage of an attack is shown once, in the middle of the table", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await openMatch(page, withHands(["wolf", "turtle", "fox"], ["rabbit", "cow", "lion"]));
  await card(page, 1, 1).click();
  await command(page, "attack").click();
  const blow = page.locator(".table-board > .table-blow");
  await expect(blow).toHaveText("790");
  await blow.evaluate((element) => Promise.all(element.getAnimations().map(({ finished }) => finished)).then(() => {}));
  await card(page, 1, 0).click();
  await command(page, "clear").click();
  expect(await blow.evaluate((element) => element.getAnimations().length)).toBe(0);
});

test("a long name widens neither the table nor the result", async ({ page }) => {
  const names = ["W".repeat(40), "M".repeat(40)];
  await openMatch(
    page,
    playedUntil(() => false),
    { names },
  );
  await page.locator(".table-result").waitFor();
  for (const part of ["html", "dialog", ".table-clearing"]) {
    expect(await page.locator(part).evaluate((box) => box.scrollWidth), part).toBeLessThanOrEqual(360);
  }
});

test("whoever leads the count gets its scales, since they may yet be lost", async ({ page }) => {
  await openMatch(page, withHands(["rabbit", "rabbit"], ["lion"], { rules: { exhaustion: "count" } }));
  await expect(page.locator(".near").getByRole("img", { name: "leads the count" }).locator("svg")).toHaveClass(/scale/);
});

test("the review's buttons are in view on a phone on its side", async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 340 });
  await openMatch(page, afterActions(6), { resigned: 0 }, "/review");
  await expect(command(page, "turningPoint")).toBeInViewport({ ratio: 1 });
});

test("a draft's count and its button are in view on a phone on its side", async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 340 });
  await knowRules(page);
  await page.goto("#/jungle/computer");
  await expect(page.locator(".table-picked ~ .primary")).toBeInViewport({ ratio: 1 });
});
