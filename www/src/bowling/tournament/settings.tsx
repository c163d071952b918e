import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  changeTournament,
  type TournamentSettings,
  type TournamentView,
  usualPlan,
  viewTournament,
} from "../../common/app-rules/rules.ts";
import { digits, words } from "../../common/language/language.ts";
import { href, redirect } from "../../common/route.ts";
import { Choice } from "../../common/ui/choice.tsx";
import { DayField } from "../../common/ui/day-field.tsx";
import { Dialog } from "../../common/ui/dialog.tsx";
import { moveToBin, sayNotStored } from "../../common/ui/recovery.tsx";
import { Check, NumberField, SeasonForm, TextField } from "../season/fields.tsx";
import { attempt } from "../season/problems.ts";
import { explain } from "./problems.ts";
import type { TournamentProps } from "./use-tournament.ts";
import { tournamentText } from "./words.ts";

interface Props {
  settings: TournamentSettings;
  /** The tournament under these settings, if it can be. It says what an empty field stands for. */
  view?: TournamentView;
  onChange(settings: TournamentSettings): void;
}

export function SettingsFields({ settings, view, onChange }: Props): VNode {
  const t = words(tournamentText);
  const { handicap, final } = settings;
  const set = (changed: Partial<TournamentSettings>): void => onChange({ ...settings, ...changed });
  const count = (name: "games" | "firstLane" | "lanes" | "cut" | "matchGames", blank?: string): VNode => (
    <NumberField
      label={t.labels[name]}
      value={settings[name]}
      blank={blank}
      onChange={(value) => set({ [name]: value })}
    />
  );
  const term = (name: "percent" | "base" | "max", blank?: string): VNode | null =>
    handicap && (
      <NumberField
        label={t.labels[name]}
        value={handicap[name]}
        blank={blank}
        onChange={(value) => set({ handicap: { ...handicap, [name]: value } })}
      />
    );
  const scratch = view?.entrants.filter(({ average }) => average === null).length ?? 0;
  return (
    <>
      <TextField label={t.ownName} value={settings.name} onChange={(name) => set({ name })} />
      <DayField label={t.labels.date} value={settings.date} onChange={(date) => set({ date })} />
      <div class="tournament-fields">
        {count("games")}
        {count("lanes", digits(view?.settings.lanes ?? ""))}
        {count("firstLane")}
      </div>
      <Check label={t.labels.moves} value={settings.moves} onChange={(moves) => set({ moves })} />
      <Check
        label={t.labels.handicap}
        value={handicap !== null}
        onChange={(has) => set({ handicap: has ? usualPlan().rules.handicap : null })}
      />
      {handicap && (
        <div class="tournament-fields">
          {term("percent")}
          {term("base")}
          {term("max", t.none)}
        </div>
      )}
      {handicap && scratch > 0 && <p class="muted small">{t.bowlScratch(scratch)}</p>}
      <Choice
        legend={t.labels.final}
        options={([null, "stepladder", "bracket"] as const).map((value) => ({
          value,
          label: t.finals[value ?? "none"],
        }))}
        value={final}
        onChange={(final) => set({ final })}
      />
      <div class="tournament-fields">
        {count("cut", final ? digits(view?.cut ?? "") : t.none)}
        {final === "bracket" && count("matchGames")}
      </div>
    </>
  );
}

export function SettingsDialog({ tournament, onClose }: TournamentProps & { onClose(): void }): VNode {
  const t = words(tournamentText);
  const [{ id, entry, text, lanes, view }] = useState(tournament);
  const [settings, setSettings] = useState(view.settings);
  const command = JSON.stringify({ settings });
  const preview = attempt(() => viewTournament(JSON.stringify(changeTournament(text, lanes, command)), lanes), explain);
  const remove = (): unknown =>
    moveToBin(id, lanes === "[]" ? t.deleted : `${t.deleted} ${t.laneGamesStay}`).then(
      () => redirect(href("tournament")),
      sayNotStored,
    );
  return (
    <Dialog title={t.settings} onClose={onClose}>
      <SeasonForm
        explain={explain}
        onSave={() => tournament.change({ settings }, t.saved, entry)}
        others={[[t.delete, remove]]}
        onDone={onClose}
      >
        <SettingsFields settings={settings} view={preview.value} onChange={setSettings} />
        {settings.lanes !== view.settings.lanes && <p class="offer">{t.respread}</p>}
      </SeasonForm>
    </Dialog>
  );
}
