import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isolate } from "../../../../js/catalogue.ts";
import type { EntrantForm, EntrantView } from "../../common/app-rules/rules.ts";
import { words } from "../../common/language/language.ts";
import { Dialog } from "../../common/ui/dialog.tsx";
import { Select } from "../../common/ui/select.tsx";
import { NumberField, SeasonForm, TextField } from "../season/fields.tsx";
import { explain } from "./problems.ts";
import type { TournamentProps } from "./use-tournament.ts";
import { tournamentText } from "./words.ts";

interface Props extends TournamentProps {
  /** Without one, it adds a newcomer. */
  entrant?: EntrantView;
  onClose(): void;
}

export function EntrantDialog({ tournament: { entry, view, change }, entrant, onClose }: Props): VNode {
  const t = words(tournamentText);
  const { id = null, name = "", average = null, team = "", division = "", lane = null, withdrawn } = entrant ?? {};
  const [opened] = useState(entrant && entry);
  const [form, setForm] = useState<EntrantForm>({ id, name, average, team, division, lane });
  const set = (changed: Partial<EntrantForm>): void => setForm({ ...form, ...changed });
  const known = (field: "team" | "division"): string[] =>
    [...new Set(view.entrants.map((other) => other[field]))].filter(Boolean);
  const lanes = view.lanes.map(({ number }) => [number, t.lane(number)] as const);
  return (
    <Dialog title={entrant ? t.editEntrant(isolate(name)) : t.addEntrant} onClose={onClose}>
      <SeasonForm
        explain={explain}
        onSave={() => change({ enter: form }, entrant ? t.saved : t.entered(isolate(form.name)), opened)}
        others={
          id === null
            ? []
            : [
                [
                  withdrawn ? t.bringBack : t.withdraw,
                  () => change({ withdraw: [id, !withdrawn] }, (withdrawn ? t.entered : t.hasWithdrawn)(isolate(name))),
                ],
                [t.remove, () => change({ remove: id }, t.removed(isolate(name)))],
              ]
        }
        onDone={onClose}
      >
        <TextField label={t.labels.name} value={form.name} onChange={(name) => set({ name })} />
        <div class="season-fields">
          <NumberField
            label={t.labels.average}
            value={form.average}
            blank={t.none}
            onChange={(average) => set({ average })}
          />
          <Select<number | null>
            label={t.labels.lane}
            options={entrant ? lanes : [[null, t.anyLane], ...lanes]}
            value={form.lane}
            onChange={(lane) => set({ lane })}
          />
          <TextField label={t.labels.team} value={form.team} known={known("team")} onChange={(team) => set({ team })} />
          <TextField
            label={t.labels.division}
            value={form.division}
            known={known("division")}
            onChange={(division) => set({ division })}
          />
        </div>
      </SeasonForm>
    </Dialog>
  );
}
