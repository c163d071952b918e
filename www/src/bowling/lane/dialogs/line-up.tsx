import { UserPlus } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { today, words } from "../../../common/language/language.ts";
import { Choice } from "../../../common/ui/choice.tsx";
import { Dialog } from "../../../common/ui/dialog.tsx";
import type { OpenNight } from "../use-night.ts";
import { BowlerFields } from "./bowler-fields.tsx";
import {
  carriedOver,
  type DraftBowler,
  type DraftProps,
  draftOf,
  inListedOrder,
  isGrouped,
  lineUpOf,
  NEWCOMER,
  rememberTerms,
} from "./draft.ts";
import { Form } from "./form.tsx";
import { changeLineUp, formOf, type Scope, usualScope } from "./line-up-scope.ts";
import { HandicapFields, NightFields } from "./night-fields.tsx";
import { MatchFields, TeamCount, TeamFields } from "./team-fields.tsx";
import { laneDialogText } from "./words.ts";

export function LineUpDialog({ night, onClose }: { night: OpenNight; onClose(): void }): VNode {
  const t = words(laneDialogText);
  const { view } = night;
  const begin = (scope: Scope) => {
    const form = formOf(night, scope);
    return { scope, form, start: draftOf(form) };
  };
  const [{ scope, form, start }, setBeginning] = useState(() => begin(usualScope(view)));
  const [draft, setDraft] = useState(start);
  const edit: DraftProps["edit"] = (change) => setDraft((before) => ({ ...before, ...change(before) }));
  const lists = useRef<HTMLDivElement>(null);
  const [added, setAdded] = useState(0);
  const listed = inListedOrder(draft);

  useLayoutEffect(
    () => lists.current?.querySelector<HTMLElement>(`[data-key="${-added || ""}"] input`)?.focus(),
    [added],
  );

  function chooseScope(scope: Scope): void {
    const other = begin(scope);
    setDraft(carriedOver(start, draft, other.start));
    setBeginning(other);
  }

  function newcomer(team: number | null): DraftBowler {
    return { ...NEWCOMER, key: -1 - added, handicap: "", average: "", storedAverage: null, score: "", team };
  }

  function addBowler(team: number | null): void {
    edit(({ bowlers }) => ({ bowlers: [...bowlers, newcomer(team)] }));
    setAdded(added + 1);
  }

  function substitute(bowler: DraftBowler, stored: string): void {
    const before = start.bowlers.find(({ key }) => key === bowler.key) ?? bowler;
    // What was typed along with the new name is the substitute's.
    const typed = (field: "handicap" | "average"): string => (bowler[field] === before[field] ? "" : bowler[field]);
    const both: DraftBowler[] = [
      { ...bowler, name: stored, part: "out", handicap: before.handicap, average: before.average },
      {
        ...newcomer(bowler.team),
        name: bowler.name,
        handicap: typed("handicap"),
        average: typed("average"),
        replaces: bowler.id,
      },
    ];
    edit(({ bowlers }) => ({ bowlers: bowlers.flatMap((other) => (other.key === bowler.key ? both : other)) }));
    setAdded(added + 1);
  }

  function save(): void {
    changeLineUp(night, scope, lineUpOf(draft), t.lineUpSaved);
    if (!view.isFinished) rememberTerms(draft);
  }

  const list = (bowlers: DraftBowler[], team: number | null): VNode => (
    <>
      <ol class="lane-bowler-list plain-list">
        {bowlers.map((bowler, place) => (
          <BowlerFields
            key={bowler.key}
            draft={draft}
            edit={edit}
            bowler={bowler}
            place={listed.indexOf(bowler)}
            before={bowlers[place - 1]}
            isNeeded={form.needed.includes(bowler.key)}
            storedName={view.names[form.ids.indexOf(bowler.key)]}
            onSubstitute={(stored) => substitute(bowler, stored)}
          />
        ))}
      </ol>
      {listed.length < form.mostBowlers && (
        <button type="button" class="button lane-add-bowler" onClick={() => addBowler(team)}>
          <UserPlus /> {t.addBowler}
        </button>
      )}
    </>
  );
  const members = (team: number | null): DraftBowler[] => listed.filter((bowler) => bowler.team === team);

  return (
    <Dialog title={t.lineUp} onClose={onClose}>
      <Form submit={t.save} onSubmit={save} onClose={onClose}>
        {view.isBetweenGames ? (
          <Choice
            legend={t.changesAreFor}
            options={[
              { value: null, label: t.comingGame(view.game + 2) },
              { value: view.game, label: t.correctGame(view.game + 1) },
            ]}
            value={scope}
            onChange={chooseScope}
          />
        ) : (
          view.games.length > 1 && (
            <p class="small lane-note">
              {(view.games.at(-1) === view.game && !view.isOver ? t.holdsFrom : t.holdsFor)(view.game + 1)}
            </p>
          )
        )}
        <TeamCount draft={draft} edit={edit} />
        <HandicapFields draft={draft} edit={edit} />
        <div class="stack" ref={lists}>
          {draft.teams.map((_, team) => (
            <TeamFields key={team} draft={draft} edit={edit} team={team}>
              {isGrouped(draft) && list(members(team), team)}
            </TeamFields>
          ))}
          {isGrouped(draft)
            ? members(null).length > 0 && list(members(null), null)
            : list(listed, listed.at(-1)?.team ?? null)}
        </div>
        <MatchFields draft={draft} edit={edit} />
        <NightFields draft={{ ...draft, date: draft.date ?? (view.hasBegun ? null : today()) }} edit={edit} />
      </Form>
    </Dialog>
  );
}
