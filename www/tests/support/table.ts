import { readFileSync } from "node:fs";
import * as rules from "../../../build/wasm/jungle.js";
import { ROOT, storedEntries, storeEntries } from "./fixtures.ts";

rules.initSync({ module: readFileSync(`${ROOT}build/wasm/jungle_bg.wasm`) });

export { rules };
export const EASY = { computer: { seat: 1, level: "easy" }, names: ["", ""] };

/** A match played by the engine, with a level for each seat, until `stop` holds or it ends. */
export function playedUntil(stop, levels = ["medium", "easy"]) {
  let game = rules.newMatch({ seed: "table", first: 0 });
  while (game.phase !== "over" && !stop(game)) {
    game = rules.apply(game, rules.chooseAction(game, { level: levels[game.turn] }));
  }
  return game;
}

export function withHands(zero, one, setup = {}) {
  return rules.newMatch({ seed: "table", first: 0, hands: [zero, one], ...setup });
}

export function matchEntry(id, game, details = {}) {
  const blank = { computer: null, resigned: null, daily: null, shared: false, helped: false };
  return { id, kind: "match", data: { version: 1, record: game.record, names: ["Ana", "سارا"], ...blank, ...details } };
}

/** Makes the visitor someone who has been shown the rules before. */
export function knowRules(page) {
  return page.context().addInitScript(() => {
    if (location.protocol !== "about:") localStorage.setItem("pins-and-paws:preference:jungle-knows-rules", "true");
  });
}

export async function openMatch(page, game, details = {}, part = "") {
  await knowRules(page);
  await storeEntries(page, [matchEntry("saved", game, details)]);
  await page.goto(`#/match/saved${part}`);
  await page.locator(".table-screen").waitFor();
}

/** The stored form of the match that the page shows. */
export async function storedMatch(page) {
  const id = page.url().split("#/match/")[1].split("/")[0];
  return (await storedEntries(page)).find((entry) => entry.id === id)?.data;
}

export function card(page, seat, id) {
  return page.locator(`[data-seat="${seat}"] [data-card="${id}"]`);
}

export function command(page, name) {
  return page.locator(`[data-command="${name}"]`);
}
