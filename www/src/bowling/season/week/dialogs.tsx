import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isolate } from "../../../../../js/catalogue.ts";
import { bowlerName, explainLine, teamName } from "../../../../../js/season/wording.ts";
import type { Cell, HandPoints, SideResult } from "../../../common/app-rules/rules.ts";
import { words } from "../../../common/language/language.ts";
import { Dialog } from "../../../common/ui/dialog.tsx";
import { Select } from "../../../common/ui/select.tsx";
import { Check, NumberField, SeasonForm, TextField } from "../fields.tsx";
import { useAsOpened } from "../use-season.ts";
import { leagueText } from "../words.ts";
import type { MatchProps } from "./match-panel.tsx";
import { weekText } from "./words.ts";

type Props = MatchProps & { onClose(): void };

/** Who has a line, and where their handicap comes from. */
export function LineDialog({ cell, onClose, ...props }: Props & { cell: Cell }): VNode {
  const [season, [{ wording, outcome }]] = [useAsOpened(props.season), useState(props)];
  const t = words(weekText);
  const line = outcome.sides.find(({ team }) => team === cell.team)?.lines[cell.line];
  const { bowler = null, games = [] } = line ?? {};
  const byHand = line?.isHandicapSet ? line.handicap : null;
  const [handicap, setHandicap] = useState(byHand);
  const held = bowler === null ? "" : bowlerName(wording, bowler);
  const [name, setName] = useState(held);
  const [game, setGame] = useState(0);
  const { bowlers } = wording.sheet.standings;
  const likeliest = [cell.team, null].flatMap((team) => bowlers.filter((bowler) => bowler.team === team));
  const save = (): void => {
    if (name === held) {
      if (handicap !== byHand) season.change({ setHandicap: [cell, handicap] }, words(leagueText).saved);
      return;
    }

    season.change(name.trim() ? { substitute: [{ ...cell, game }, name] } : { setBowler: [cell, null] }, t.changed);
  };
  return (
    <Dialog title={isolate(bowlerName(wording, bowler))} onClose={onClose}>
      {line && <p>{explainLine(wording, line)}</p>}
      <SeasonForm
        onSave={save}
        onDone={onClose}
        others={[
          [t.addLine, () => season.change({ addLine: cell }, t.changed)],
          [t.removeLine, () => season.change({ removeLine: cell }, t.changed)],
        ]}
      >
        <TextField
          label={t.bowler}
          value={name}
          known={[...new Set([...likeliest, ...bowlers])].map((bowler) => bowler.name)}
          onChange={setName}
        />
        <p class="muted small">{t.bowlerHelp}</p>
        {name === held && (wording.sheet.rules.handicap || byHand !== null) && (
          <NumberField
            label={t.handicapByHand}
            value={handicap}
            blank={line && byHand === null ? wording.t.number(line.handicap) : ""}
            isSigned={wording.sheet.rules.handicap?.negative}
            onChange={setHandicap}
          />
        )}
        {bowler !== null && name.trim() !== "" && games.length > 1 && (
          <Select
            label={t.from}
            options={games.map((_, at) => [at, wording.t.game(wording.t.number(at + 1))] as const)}
            value={game}
            onChange={setGame}
          />
        )}
      </SeasonForm>
    </Dialog>
  );
}

/** Petersen points are added to those that are set by hand. */
const contested = (side?: SideResult): number => (side ? side.won - side.pinPoints : 0);

/** A forfeit, or points set by hand. */
export function RuleDialog({ week, onClose, ...props }: Props): VNode {
  const [season, [{ wording, outcome }]] = [useAsOpened(props.season), useState(props)];
  const { sides, note, stake } = outcome;
  const t = words(weekText);
  const names = sides.map(({ team }) => isolate(teamName(wording, team)));
  const [forfeits, setForfeits] = useState(
    sides.map(({ games }) => games.map(({ forfeit }) => forfeit === "declared")),
  );
  const [isByHand, setByHand] = useState(note !== null);
  const [points, setPoints] = useState<HandPoints>({
    won: [contested(sides[0]), contested(sides[1])],
    note: note ?? "",
  });
  const rule = { week, team: sides[0]?.team ?? 0, forfeits, points: isByHand ? points : null };
  const give = (side: number, won: number): void =>
    setPoints({ ...points, won: side === 0 ? [won, points.won[1]] : [points.won[0], won] });
  return (
    <Dialog title={t.rule} onClose={onClose}>
      <SeasonForm onSave={() => season.change({ rule }, words(leagueText).saved)} onDone={onClose}>
        <div>
          {forfeits.map((games, side) => (
            <Forfeits
              key={side}
              team={names[side] ?? ""}
              games={games}
              onChange={(changed) => setForfeits(forfeits.with(side, changed))}
            />
          ))}
          <Check label={t.byHand} value={isByHand} onChange={setByHand} />
        </div>
        {isByHand && (
          <>
            <p class="muted small">{t.stake(wording.t.number(stake))}</p>
            <div class="season-fields">
              {names.map((name, side) => (
                <NumberField
                  key={side}
                  label={name}
                  value={points.won[side]}
                  hasFraction
                  onChange={(won) => give(side, won ?? 0)}
                />
              ))}
            </div>
            <TextField label={t.note} value={points.note ?? ""} onChange={(note) => setPoints({ ...points, note })} />
          </>
        )}
      </SeasonForm>
    </Dialog>
  );
}

/** Ticking a team forfeits all its games, and then offers each by itself. */
function Forfeits({
  team,
  games,
  onChange,
}: {
  team: string;
  games: boolean[];
  onChange(games: boolean[]): void;
}): VNode {
  const t = words(weekText);
  const hasAny = games.includes(true);
  return (
    <>
      <Check label={t.forfeits(team)} value={hasAny} onChange={(isForfeit) => onChange(games.map(() => isForfeit))} />
      {hasAny && games.length > 1 && (
        <fieldset class="row season-forfeits" aria-label={t.forfeits(team)}>
          {games.map((isForfeit, game) => (
            <Check
              key={game}
              label={t.forfeitsGame(game + 1)}
              value={isForfeit}
              onChange={(value) => onChange(games.with(game, value))}
            />
          ))}
        </fieldset>
      )}
    </>
  );
}
