import type { VNode } from "preact";
import { words } from "../../common/language/language.ts";
import { laneText } from "./words.ts";

/** A chance of winning, in words that say it is an estimate, and as a bar. */
export function Chance({ chance }: { chance: number }): VNode {
  const t = words(laneText);
  const percent = Math.round(chance * 100);
  const ends: Record<number, string> = { 0: chance === 0 ? t.noChance : t.slimChance, 100: t.nearlySure };
  return (
    <span class="lane-chance screen-only">
      {ends[percent] ?? t.chance(percent)}
      <span class="lane-chance-bar">
        <span style={{ inlineSize: `${percent}%` }} />
      </span>
    </span>
  );
}
