import { readFileSync } from "node:fs";
import * as table from "../../../build/wasm/jungle.js";
import * as rules from "../../../js/jungle.ts";
import { expect, ROOT, storedEntries, storeEntries } from "./fixtures.ts";

table.initSync({ module: readFileSync(`${ROOT}build/wasm/jungle_bg.wasm`) });

export { rules, table };
export const situation = ({ record }) => table.positionAfter(record, record.actions.length).situation;
export const EASY = { computer: { seat: 1, level: "easy" }, names: ["", ""] };

const RECORDS = JSON.parse(readFileSync(`${ROOT}tests/fixtures/table-matches.json`, "utf8"));

/**
 * A recorded match, up to where `stop` holds or to its end. Seat 0 wins "oneSided"; "close" has
 * early blunders, forced passes and a nightfall.
 */
export function playedUntil(stop, name = "oneSided") {
  const { setup, actions } = RECORDS[name];
  let game = rules.newMatch(setup);
  while (game.phase !== "over" && !stop(game)) game = rules.apply(game, actions[game.record.actions.length]);
  return game;
}

/** Two lions have killed six rabbits of ten, and the lions' seat 0 is to move. */
export function lopsided(setup = {}) {
  let game = withHands(["lion", "lion"], Array(10).fill("rabbit"), setup);
  for (let target = 0; target < 6; target++) {
    game = rules.apply(game, { type: "attack", attackers: [0, 1].map((card) => ({ card, attack: "wound" })), target });
    game = rules.apply(game, { type: "attack", attackers: [{ card: target + 1, attack: "bite" }], target: target % 2 });
  }
  return game;
}

export function withHands(zero, one, setup = {}) {
  return rules.newMatch({ seed: "table", first: 0, hands: [zero, one], ...setup });
}

export function matchEntry(id, game, details = {}) {
  const blank = { computer: null, resigned: null, daily: null, shared: false, helped: false };
  return {
    id,
    added: 1,
    kind: "match",
    data: { version: 1, record: game.record, names: ["Ana", "سارا"], ...blank, ...details },
  };
}

export function matchEntries(count) {
  const after = (actions) => playedUntil((game) => game.record.actions.length === actions);
  return Array.from({ length: count }, (_, index) => matchEntry(`match${index}`, after(4 + index)));
}

/** Makes the visitor someone who has been shown the rules before. */
export function knowRules(page) {
  return page.context().addInitScript(() => {
    if (location.protocol !== "about:") localStorage.setItem("pins-and-paws:preference:jungle-knows-rules", "true");
  });
}

export async function openMatch(page, game, details = {}, part = "") {
  await knowRules(page);
  await storeEntries(page, [matchEntry("saved", game, details)], `#/match/saved${part}`);
  await page.locator(".table-screen").waitFor();
}

/** The stored form of the match that the page shows. One that nobody has played in is not in the database. */
export async function storedMatch(page) {
  const id = page.url().split("#/match/")[1].split("/")[0];
  const unplayed = await page.evaluate(() => JSON.parse(localStorage.getItem("pins-and-paws:unplayed")) ?? []);
  return [...(await storedEntries(page)), ...unplayed].find((entry) => entry.id === id)?.data;
}

export function card(page, seat, id) {
  return page.locator(`[data-seat="${seat}"] [data-card="${id}"]`);
}

export function command(page, name) {
  return page.locator(`[data-command="${name}"]`);
}

/** Waits for a person's turn with at least `played` actions behind it, or for the end. */
export async function nextDecision(page, played = 0) {
  await page.waitForFunction((played) => {
    const isWaiting = document.querySelector('[data-live="true"], [data-opens="result"]');
    return isWaiting && Number(document.querySelector(".table-board").dataset.played) >= played;
  }, played);
  const shown = Number(await page.locator(".table-board").getAttribute("data-played"));
  await expect.poll(async () => (await storedMatch(page))?.record.actions.length).toBe(shown);
  return rules.replay((await storedMatch(page)).record);
}

/** Runs in the page: the figures that the table shows, in the shape of a match's `players`. */
export function playersOnScreen() {
  const number = (element) => Number(element.textContent.replace(/[۰-۹]/g, (digit) => digit.charCodeAt(0) % 16));
  return [0, 1].map((seat) => ({
    cards: [...document.querySelectorAll(`[data-seat="${seat}"] .table-card:not(.dead)`)]
      .map((card) => ({
        id: Number(card.dataset.card),
        species: card.querySelector("[data-species]").dataset.species,
        energy: number(card.querySelector(".energy b")),
        life: number(card.querySelector(".life b")),
      }))
      .sort((a, b) => a.id - b.id),
    restoresLeft: number(document.querySelector(`[data-seat="${seat}"] .table-total:last-child`)),
  }));
}

/** Keeps the first ten cards on offer. */
export async function draftAny(page) {
  for (let kept = 0; kept < 10; kept++) {
    await page.locator(".table-tile .table-card:not(:has(.spent))").first().click();
  }
  await page.locator(".table-dock .primary").click();
}

/** Follows the hints until the puzzle is solved. */
export async function solvePuzzle(page) {
  const [turn, solved] = [page.locator('[data-live="true"]'), page.locator('.table-dock a[href^="#/puzzle"]')];
  for (await turn.waitFor(); !(await solved.count()); await turn.or(solved).waitFor()) {
    await command(page, "hint").click();
    await page.locator(".table-message.hint").waitFor();
    await command(page, (await page.locator(".table-card.target").count()) ? "attack" : "restore").click();
    await expect(page.locator(".table-message.hint")).toHaveCount(0);
  }
}

/** The link that a match by link has to send. */
export async function linkToSend(page) {
  await page.locator('[data-opens="letter"]').last().click();
  const link = await page.locator('input[name="link"]').inputValue();
  await page.keyboard.press("Escape");
  await expect(page.locator('input[name="link"]')).toHaveCount(0);
  return link;
}
