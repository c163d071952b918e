// These work once `loadLaneRules` has resolved, and so does `<bowling-scorecard>`.
import * as lane from "../../../../build/wasm/lane.js";
import { defineScorecard } from "../../../../js/element/define.ts";

export * from "../../../../build/wasm/lane.js";

export function initSync(source: { module: WebAssembly.Module }): void {
  lane.initSync(source);
  defineScorecard({ viewCard: lane.viewCard, explain: lane.explain, typedNumber: lane.typedNumber });
}

/** A game's card and choices, after one more ball or mark if that is given. */
export function viewGame(
  game: lane.Game,
  rules: lane.Rules,
  ball: lane.Ball | string | null = null,
): lane.ScorecardView {
  return lane.viewCard(game, rules, null, null, ball);
}
