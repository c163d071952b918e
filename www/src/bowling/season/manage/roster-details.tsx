// The parts of a roster's form that most leagues never open.

import type { VNode } from "preact";
import { isolate } from "../../../../../js/catalogue.ts";
import type { RosterRow, TeamCarried } from "../../../common/app-rules/rules.ts";
import { words } from "../../../common/language/language.ts";
import { NumberField, SeasonFold, TextField } from "../fields.tsx";
import { rulesText } from "../setup/words.ts";
import { manageText } from "./words.ts";

const PIN_DIGITS = 7;

interface Props {
  rows: RosterRow[];
  onChange(rows: RosterRow[]): void;
}

const nameOf = ({ name }: RosterRow, place: number): string => isolate(name || words(manageText).bowler(place + 1));

export function Divisions({ rows, known, onChange }: Props & { known: string[] }): VNode {
  const t = words(manageText);
  const offered = [...new Set([...known, ...t.usualDivisions])].filter(Boolean);
  return (
    <SeasonFold title={t.divisions} isInUse={known.some(Boolean)}>
      <div class="season-fields">
        {rows.map((row, place) => (
          <TextField
            key={row.was ?? place}
            label={t.divisionOf(nameOf(row, place))}
            value={row.division ?? ""}
            known={offered}
            onChange={(division) => onChange(rows.with(place, { ...row, division }))}
          />
        ))}
      </div>
    </SeasonFold>
  );
}

interface CarriedProps extends Props {
  /** Null for the substitutes. */
  team: TeamCarried | null;
  onTeamChange(team: TeamCarried): void;
}

export function CarriedIn({ rows, team, onChange, onTeamChange }: CarriedProps): VNode {
  const [t, { labels }] = [words(manageText), words(rulesText)];
  const named = { ...labels, games: labels.carriedGames, pins: labels.carriedPins };
  const field = (key: keyof TeamCarried, carried: TeamCarried, set: (carried: TeamCarried) => void): VNode => (
    <NumberField
      key={key}
      label={named[key]}
      value={carried[key]}
      blank=""
      hasFraction={key === "won" || key === "lost"}
      length={key === "games" ? undefined : PIN_DIGITS}
      onChange={(value) => {
        const { [key]: _, ...others } = carried;
        set(value === null ? others : { ...others, [key]: value });
      }}
    />
  );
  return (
    <SeasonFold title={t.carried}>
      <p class="muted small">{t.carriedHelp}</p>
      {team && (
        <div class="season-fields">
          {(["won", "lost", "games", "pins", "pinsWithHandicap"] as const).map((key) => field(key, team, onTeamChange))}
        </div>
      )}
      {rows.map((row, place) => (
        <fieldset key={row.was ?? place} class="season-rules season-fields">
          <legend>{nameOf(row, place)}</legend>
          {(["games", "pins"] as const).map((key) =>
            field(key, row.carried ?? {}, (carried) => onChange(rows.with(place, { ...row, carried }))),
          )}
        </fieldset>
      ))}
    </SeasonFold>
  );
}
