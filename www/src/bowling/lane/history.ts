import { loadHistoryRules } from "../history/load.ts";

export type History = typeof import("../history/for-the-lane.ts");

/** The history is not needed for a first ball, so it loads only now. Null if it cannot: the lane works without it. */
export function loadHistory(): Promise<History | null> {
  return Promise.all([import("../history/for-the-lane.ts"), loadHistoryRules()]).then(
    ([history]) => history,
    () => null,
  );
}
