import { isolate } from "../../../../js/catalogue.ts";
import type { Feat, Highlights, Recap } from "../../common/app-rules/rules.ts";
import { digits, words } from "../../common/language/language.ts";
import { bowlerName } from "../card/night-words.ts";
import { recapText } from "./words.ts";

/** What the screen and the picture open on. */
export interface Story {
  /** The score of someone who bowled alone, and the games that make it. */
  score?: { name: string; total: string; games: string };
  feats: { kind: Feat["kind"]; name: string; text: string }[];
}

export function storyOf({ names, groups }: Recap, { feats }: Highlights): Story {
  const t = words(recapText);
  const [row, ...others] = groups.flatMap(({ rows }) => rows);
  const games = row?.games.flatMap((game) => (game?.state === "done" || game?.state === "total" ? game : [])) ?? [];
  const isAlone = others.length === 0 && !groups[0]?.team;

  return {
    score:
      row && isAlone && games.length > 0
        ? {
            name: names[row.bowler ?? -1] ?? "",
            total: digits(games.reduce((sum, { result }) => sum + result.totals.scratch, 0)),
            games:
              games.length > 1 ? games.map(({ result }) => isolate(digits(result.totals.scratch))).join(" + ") : "",
          }
        : undefined,
    feats: feats.map(({ bowler, kind, count, before }) => ({
      kind,
      name: isAlone ? "" : bowlerName(names, bowler),
      text: t.feats[kind](count, before ?? 0),
    })),
  };
}
