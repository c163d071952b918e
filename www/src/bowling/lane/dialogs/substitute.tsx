import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isolate } from "../../../../../js/catalogue.ts";
import { digits, words } from "../../../common/language/language.ts";
import { Dialog } from "../../../common/ui/dialog.tsx";
import { Select } from "../../../common/ui/select.tsx";
import { bowlerName } from "../../card/night-words.ts";
import type { OpenNight } from "../use-night.ts";
import { NEWCOMER, typedAverage } from "./draft.ts";
import { Field, Form, typedHandicap } from "./form.tsx";
import { changeLineUp, formOf, holderName, placeIn, usualScope } from "./line-up-scope.ts";
import { laneDialogText } from "./words.ts";

interface Props {
  night: OpenNight;
  line: number;
  onClose(): void;
}

/** Someone new, or someone who is out, takes a bowler's place in the order and in the team. */
export function SubstituteDialog({ night, line, onClose }: Props): VNode {
  const t = words(laneDialogText);
  const { view } = night;
  const scope = usualScope(view);
  const form = formOf(night, scope);
  const { bowlers } = form.lineUp;
  const leaving = bowlers[placeIn(form, view, line)];
  const { state, card } = view.lines[line] ?? {};
  const isUnderWay = scope !== null && state === "bowling" && Boolean(card?.scorecard.balls.length);
  const isFinished = state === "done" || state === "total";
  const bench = bowlers.filter(({ part }) => part === "out");
  const nameOf = (id: number | null): string => isolate(bowlerName(view.names, form.ids.indexOf(id ?? -1)));
  const [chosen, setChosen] = useState<number | null>(null);
  const [name, setName] = useState("");
  const [handicap, setHandicap] = useState("");
  const [average, setAverage] = useState("");
  const benched = bench.find(({ id }) => id === chosen);

  function choose(id: number | null): void {
    setChosen(id);
    const known = bench.find((bowler) => bowler.id === id);
    setHandicap(digits(known?.handicap || ""));
    setAverage(digits(known?.average ?? ""));
  }

  function save(): void {
    if (!leaving) return;
    const coming = {
      ...(benched ?? { ...NEWCOMER, name }),
      team: leaving.team,
      part: "bowling" as const,
      replaces: leaving.id,
      handicap: typedHandicap(handicap, t.handicap),
      average: typedAverage(average),
    };
    // The one who leaves keeps their place in the order, for the next night.
    const swapped = bowlers.flatMap((bowler) =>
      bowler === leaving ? [{ ...bowler, part: "out" as const }, coming] : bowler === benched ? [] : bowler,
    );
    const message = t.substituted(benched ? nameOf(benched.id) : isolate(name), nameOf(leaving.id));
    changeLineUp(night, scope, { ...form.lineUp, bowlers: swapped }, message);
  }

  return (
    <Dialog title={t.substituteFor(isolate(holderName(view, line)))} onClose={onClose}>
      <Form submit={t.save} ready={benched !== undefined || name.trim() !== ""} onSubmit={save} onClose={onClose}>
        {bench.length > 0 && (
          <Select
            label={t.whoComesIn}
            options={[[null, t.someoneNew], ...bench.map(({ id }) => [id, nameOf(id)] as const)]}
            value={chosen}
            onChange={choose}
          />
        )}
        <div class="lane-fields">
          {!benched && <Field label={t.name} value={name} onChange={setName} autofocus={bench.length === 0} />}
          {form.asksAverages && <Field label={t.average} value={average} onChange={setAverage} numeric />}
          <Field label={t.handicap} value={handicap} onChange={setHandicap} numeric />
        </div>
        <p class="small muted">
          {isUnderWay ? t.finishesCard : t.holdsFrom(view.game + (scope === null || isFinished ? 2 : 1))}
        </p>
      </Form>
    </Dialog>
  );
}
