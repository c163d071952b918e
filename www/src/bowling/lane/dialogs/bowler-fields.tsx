import { ArrowUp, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { isolate } from "../../../../../js/catalogue.ts";
import { digits, words } from "../../../common/language/language.ts";
import { Select } from "../../../common/ui/select.tsx";
import type { NightView, Part } from "../../card/rules.ts";
import { laneText } from "../words.ts";
import { type DraftBowler, previewHandicap } from "./draft.ts";
import { Field } from "./form.tsx";
import type { DraftProps } from "./line-up.tsx";
import { laneDialogText } from "./words.ts";

const PARTS: Part[] = ["bowling", "absent", "out"];

interface Props extends DraftProps {
  bowler: DraftBowler;
  place: number;
  view: NightView;
}

export function BowlerFields({ draft, edit, bowler, place, view }: Props): VNode {
  const [t, lane] = [words(laneDialogText), words(laneText)];
  const set = (change: Partial<DraftBowler>): void =>
    edit(({ bowlers }) => ({ bowlers: bowlers.map((it) => (it.key === bowler.key ? { ...it, ...change } : it)) }));
  const others = draft.bowlers.filter((other) => other !== bowler);
  const hasBowled = bowler.was !== null && view.bowlers[bowler.was]?.hasBowled;
  const handicap = previewHandicap(draft, bowler);
  const title = lane.unnamed(place + 1);

  return (
    <li>
      <fieldset aria-label={title}>
        <div class="lane-fields lane-name-row">
          <Field label={title} placeholder={t.name} value={bowler.name} onChange={(name) => set({ name })} />
          {others.length > 0 && (
            <>
              <Select
                label={t.part}
                options={PARTS.map((part) => [part, t.parts[part]])}
                value={bowler.part}
                onChange={(part) => set({ part })}
              />
              <button
                type="button"
                class="icon-button"
                aria-label={t.moveUp}
                aria-disabled={place === 0}
                onClick={() => edit(() => ({ bowlers: others.toSpliced(Math.max(place - 1, 0), 0, bowler) }))}
              >
                <ArrowUp />
              </button>
              <button
                type="button"
                class="icon-button"
                aria-label={t.remove}
                disabled={hasBowled}
                onClick={() => edit(() => ({ bowlers: others }))}
              >
                <Trash2 />
              </button>
            </>
          )}
        </div>
        <div class="lane-fields">
          {draft.teams.length > 0 && (
            <Select<number | null>
              label={t.team}
              options={[
                ...draft.teams.map((name, team) => [team, isolate(name || lane.unnamedTeam(team + 1))] as const),
                [null, t.noTeam],
              ]}
              value={bowler.team}
              onChange={(team) => set({ team })}
            />
          )}
          {bowler.part === "absent" && (
            <Field label={t.absentScore} value={bowler.score} onChange={(score) => set({ score })} numeric />
          )}
          {draft.handicaps === "typed" && (
            <Field label={t.handicap} value={bowler.handicap} onChange={(handicap) => set({ handicap })} numeric />
          )}
          {draft.handicaps === "average" && (
            <>
              <Field label={t.average} value={bowler.average} onChange={(average) => set({ average })} numeric />
              <p class="field">
                <span>{t.handicap}</span>
                <strong class="lane-worked-out">{handicap === null ? "–" : digits(handicap)}</strong>
              </p>
            </>
          )}
        </div>
      </fieldset>
    </li>
  );
}
