import { ArrowUp, Pencil, Plus, X } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { isolate } from "../../../../../js/catalogue.ts";
import { seasonText } from "../../../../../js/season/words.ts";
import type { RosterRow, Season } from "../../../common/app-rules/rules.ts";
import { words } from "../../../common/language/language.ts";
import { Dialog } from "../../../common/ui/dialog.tsx";
import { NumberField, SeasonForm, TextField } from "../fields.tsx";
import { seasonEditor } from "../season-editor.ts";
import { memberText } from "../setup/plan-form.tsx";
import { type OpenSeason, type TabProps, useAsOpened } from "../use-season.ts";
import { leagueText } from "../words.ts";
import { CarriedIn, Divisions } from "./roster-details.tsx";
import { manageText } from "./words.ts";

const NEWCOMER: RosterRow = { was: null, name: "", entering: null };

export function TeamsTab({ season }: TabProps): VNode {
  const t = words(manageText);
  const file = useMemo(() => seasonEditor().file(season.text), [season]);
  const [edited, edit] = useState<number | null>();
  const pool = { name: words(seasonText).substitutes, bowlers: file.substitutes ?? [], team: null };
  return (
    <>
      <ul class="plain-list season-tiles narrow">
        {[...file.teams.map((roster, team) => ({ ...roster, team })), pool].map(({ name, bowlers, team }) => (
          <li key={team} class="panel season-card">
            <h2>
              <bdi>{name}</bdi>
            </h2>
            <button
              type="button"
              class="icon-button screen-only"
              aria-label={t.change(isolate(name))}
              onClick={() => edit(team)}
            >
              <Pencil />
            </button>
            {team !== null && file.teams[team]?.withdrawn && <p class="muted small">{t.withdrawn}</p>}
            {bowlers.map((bowler) => (
              <p key={bowler.name}>{memberText(bowler)}</p>
            ))}
            {bowlers.length === 0 && <p class="muted">{t.empty}</p>}
          </li>
        ))}
      </ul>
      <div class="row screen-only">
        <button type="button" class="button" onClick={() => edit(file.teams.length)}>
          <Plus /> {t.addTeam}
        </button>
      </div>
      {edited !== undefined && (
        <RosterDialog season={season} file={file} team={edited} onClose={() => edit(undefined)} />
      )}
    </>
  );
}

interface Props {
  season: OpenSeason;
  file: Season;
  /** Null for the substitutes. */
  team: number | null;
  onClose(): void;
}

function RosterDialog({ team, onClose, ...props }: Props): VNode {
  const season = useAsOpened(props.season);
  const [{ teams, substitutes = [] }] = useState(props.file);
  const t = words(manageText);
  const held = team === null ? { name: words(seasonText).substitutes, bowlers: substitutes } : teams[team];
  const [name, setName] = useState(held?.name ?? "");
  const [rows, setRows] = useState<RosterRow[]>(
    held?.bowlers.map((member) => ({ entering: null, ...member, was: member.name })) ?? [NEWCOMER],
  );
  const [carried, setCarried] = useState((team !== null && teams[team]?.carried) || {});
  const divisions = [...teams.flatMap(({ bowlers }) => bowlers), ...substitutes].map(({ division = "" }) => division);
  const isWithdrawn = team !== null && Boolean(teams[team]?.withdrawn);
  const free = team === null ? undefined : substitutes.map(({ name }) => name);
  return (
    <Dialog title={held ? isolate(held.name) : t.addTeam} onClose={onClose}>
      <SeasonForm
        onSave={() => season.change({ setRoster: { team, name, rows, carried } }, words(leagueText).saved)}
        onDone={onClose}
        others={[
          team !== null &&
            held !== undefined && [
              isWithdrawn ? t.rejoin : t.withdraw,
              () => season.change({ setWithdrawn: [team, !isWithdrawn] }, isWithdrawn ? t.addTeamHelp : t.withdrawn),
            ],
          team !== null &&
            held !== undefined && [t.removeTeam, () => season.change({ removeTeam: team }, t.teamRemoved)],
        ]}
      >
        {team !== null && <TextField label={t.teamName} value={name} onChange={setName} />}
        {rows.map((row, place) => {
          const who = isolate(row.name || t.bowler(place + 1));
          const set = (part: Partial<RosterRow>): void => setRows(rows.with(place, { ...row, ...part }));
          return (
            <div key={row.was ?? place} class="season-member">
              <TextField
                label={t.bowler(place + 1)}
                value={row.name}
                known={row.was === null ? free : undefined}
                onChange={(name) => set({ name })}
              />
              <NumberField
                label={t.entering}
                value={row.entering}
                blank=""
                onChange={(entering) => set({ entering })}
              />
              <button
                type="button"
                class="icon-button"
                aria-label={t.moveUp(who)}
                disabled={place === 0}
                onClick={() => setRows(rows.toSpliced(place, 1).toSpliced(place - 1, 0, row))}
              >
                <ArrowUp />
              </button>
              <button
                type="button"
                class="icon-button"
                aria-label={t.remove(who)}
                onClick={() => setRows(rows.toSpliced(place, 1))}
              >
                <X />
              </button>
            </div>
          );
        })}
        <button type="button" class="button" onClick={() => setRows([...rows, NEWCOMER])}>
          <Plus /> {t.addBowler}
        </button>
        <Divisions rows={rows} known={divisions} onChange={setRows} />
        <CarriedIn rows={rows} onChange={setRows} team={team === null ? null : carried} onTeamChange={setCarried} />
        {team !== null && <p class="muted small">{held ? t.rosterHelp : t.addTeamHelp}</p>}
      </SeasonForm>
    </Dialog>
  );
}
