import type { VNode } from "preact";
import type { Contender, Outlook } from "../../../common/app-rules/rules.ts";
import { words } from "../../../common/language/language.ts";
import { outlookText, recordsOf } from "./words.ts";

/** A bowler's records and, if it was asked for, their chance of winning, in words that say it is an estimate. */
export function Standing({ outlook, line }: { outlook: Outlook; line: number }): VNode {
  const contender = outlook.contenders[line];
  return (
    <>
      {recordsOf(outlook, line).map((record) => (
        <span key={record} class="lane-leads">
          {record}
        </span>
      ))}
      {contender && <Odds {...contender} />}
    </>
  );
}

function Odds({ toPass, canPass, chance, prospect }: Contender): VNode {
  const t = words(outlookText);
  const percent = Math.round(chance * 100);
  const ends: Record<number, string> = { 0: t.slimChance, 100: t.nearlySure };
  return (
    <>
      <span class={toPass === 0 ? "lane-leads" : "muted"}>
        {toPass === 0 ? t.leads : canPass ? t.needs(toPass) : t.cannotPass}
      </span>
      <span class="lane-chance">
        {prospect === "open" ? (ends[percent] ?? t.chance(percent)) : t.prospects[prospect]}
        {prospect === "open" && (
          <span class="lane-chance-bar">
            <span style={{ inlineSize: `${percent}%` }} />
          </span>
        )}
      </span>
    </>
  );
}
