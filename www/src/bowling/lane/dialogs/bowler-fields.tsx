import { ArrowUp, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { isolate } from "../../../../../js/catalogue.ts";
import type { Part } from "../../../common/app-rules/rules.ts";
import { digits, words } from "../../../common/language/language.ts";
import { Select } from "../../../common/ui/select.tsx";
import { nightText, teamName } from "../../card/night-words.ts";
import { type DraftBowler, type DraftProps, previewAbsentScore, previewHandicap, showsAverage } from "./draft.ts";
import { Field } from "./form.tsx";
import { NameField } from "./name-field.tsx";
import { laneDialogText } from "./words.ts";

const PARTS: Part[] = ["bowling", "absent", "out"];

interface Props extends DraftProps {
  bowler: DraftBowler;
  place: number;
  /** The one who is listed above. */
  before: DraftBowler | undefined;
  isNeeded: boolean;
  storedName: string | undefined;
  /** Whether more than the name is asked. */
  showsAll: boolean;
  autofocus: boolean;
  onSubstitute(storedName: string): void;
  onEnter(): void;
  onNames(names: string[], replaces: boolean): void;
}

export function BowlerFields(props: Props): VNode {
  const {
    draft,
    edit,
    bowler,
    place,
    before,
    isNeeded,
    storedName,
    showsAll,
    autofocus,
    onSubstitute,
    onEnter,
    onNames,
  } = props;
  const t = words(laneDialogText);
  const set = (change: Partial<DraftBowler>): void =>
    edit(({ bowlers }) => ({
      bowlers: bowlers.map((other) => (other.key === bowler.key ? { ...other, ...change } : other)),
    }));
  const others = draft.bowlers.filter((other) => other !== bowler);
  const handicap = previewHandicap(draft, bowler);
  const title = words(nightText).unnamed(place + 1);

  return (
    <li data-key={bowler.key}>
      <fieldset aria-label={title}>
        <div class="lane-fields lane-name-row">
          <NameField
            label={title}
            value={bowler.name}
            autofocus={autofocus}
            onChange={(name) => set({ name })}
            onEnter={onEnter}
            onNames={onNames}
          />
          {others.length > 0 && (
            <>
              <button
                type="button"
                class="icon-button"
                aria-label={t.moveUp}
                aria-disabled={!before}
                onClick={() => before && edit(() => ({ bowlers: others.toSpliced(others.indexOf(before), 0, bowler) }))}
              >
                <ArrowUp />
              </button>
              <button
                type="button"
                class="icon-button"
                aria-label={t.remove}
                disabled={isNeeded || others.every(({ isSpare, name }) => isSpare && !name.trim())}
                onClick={() => edit(() => ({ bowlers: others }))}
              >
                <Trash2 />
              </button>
            </>
          )}
        </div>
        {isNeeded && storedName && bowler.name.trim() !== storedName && (
          <div class="stack small lane-note">
            <p role="status">{t.renames(isolate(storedName))}</p>
            <button type="button" class="button small" onClick={() => onSubstitute(storedName)}>
              {t.substituteInstead}
            </button>
          </div>
        )}
        <div class="lane-fields" hidden={!showsAll}>
          {(others.length > 0 || bowler.part !== "bowling") && (
            <Select
              label={t.part}
              options={PARTS.map((part) => [part, t.parts[part]])}
              value={bowler.part}
              onChange={(part) => set({ part })}
            />
          )}
          {draft.teams.length > 0 && (
            <Select<number | null>
              label={t.team}
              options={[
                ...draft.teams.map(({ name }, team) => [team, isolate(teamName({ team, name }))] as const),
                [null, t.noTeam],
              ]}
              value={bowler.team}
              onChange={(team) => set({ team })}
            />
          )}
          {showsAverage(draft, bowler) && (
            <Field label={t.average} value={bowler.average} onChange={(average) => set({ average })} numeric />
          )}
          {bowler.part === "absent" && !draft.baker && (
            <Field
              label={t.absentScore}
              placeholder={previewAbsentScore(draft, bowler)}
              value={bowler.score}
              onChange={(score) => set({ score })}
              numeric
            />
          )}
          {!draft.baker && draft.handicaps === "typed" && (
            <Field label={t.handicap} value={bowler.handicap} onChange={(handicap) => set({ handicap })} numeric />
          )}
          {!draft.baker && draft.handicaps === "average" && (
            <p class="field">
              <span>{t.handicap}</span>
              <strong class="lane-worked-out">{handicap === null ? "–" : digits(handicap)}</strong>
            </p>
          )}
        </div>
      </fieldset>
    </li>
  );
}
