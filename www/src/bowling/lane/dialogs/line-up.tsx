import { ChevronDown, UserPlus } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { today, words } from "../../../common/language/language.ts";
import { Choice } from "../../../common/ui/choice.tsx";
import { Dialog } from "../../../common/ui/dialog.tsx";
import { Problem } from "../../../common/ui/states.tsx";
import type { OpenNight } from "../use-night.ts";
import { BowlerFields } from "./bowler-fields.tsx";
import {
  carriedOver,
  type DraftBowler,
  type DraftProps,
  draftOf,
  inListedOrder,
  isGrouped,
  isMoreThanNames,
  lineUpOf,
  NEWCOMER,
  rememberTerms,
} from "./draft.ts";
import { laneErrorText } from "./error-words.ts";
import { Form } from "./form.tsx";
import { changeLineUp, formOf, type Scope, usualScope } from "./line-up-scope.ts";
import { HandicapFields, LengthFields, NightFields } from "./night-fields.tsx";
import { RecentBowlers } from "./recent-bowlers.tsx";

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
  const rules = useRef<HTMLDivElement>(null);
  const newcomers = useRef(0);
  const [focused, focus] = useState<{ key: number } | null>(null);
  const [showsAll, setShowsAll] = useState(isMoreThanNames(start) || start.rules.short === true);
  const [refusedFor, setRefusedFor] = useState<unknown>(null);
  const listed = inListedOrder(draft);
  const asksMore = showsAll && (view.hasBegun || isMoreThanNames(draft));

  useLayoutEffect(
    () => lists.current?.querySelector<HTMLElement>(`[data-key="${focused?.key}"] input`)?.focus(),
    [focused],
  );

  function chooseScope(scope: Scope): void {
    const other = begin(scope);
    setDraft(carriedOver(start, draft, other.start));
    setBeginning(other);
    setShowsAll(showsAll || isMoreThanNames(other.start));
  }

  function newcomer(team: number | null, name = ""): DraftBowler {
    return {
      ...NEWCOMER,
      key: -++newcomers.current,
      name,
      handicap: "",
      average: "",
      storedAverage: null,
      score: "",
      team,
    };
  }

  /** Puts some in the place of one, unless that makes too many. */
  function replace(bowler: DraftBowler | undefined, some: DraftBowler[]): void {
    const bowlers = draft.bowlers.toSpliced(bowler ? draft.bowlers.indexOf(bowler) : draft.bowlers.length, 1, ...some);
    if (bowlers.length > form.mostBowlers) setRefusedFor(draft);
    else edit(() => ({ bowlers }));
  }

  function addLine(line: DraftBowler, after?: DraftBowler): void {
    replace(after, after ? [after, line] : [line]);
    focus({ key: line.key });
  }

  const isFree = ({ key, name }: DraftBowler): boolean => name.trim() === "" && !form.needed.includes(key);

  /** After a line, or at the end. Gives the last line that it made. */
  function addNames(names: string[], at: DraftBowler | undefined, replaces: boolean): DraftBowler | null {
    const team = (at ?? listed.at(-1))?.team ?? null;
    const kept = at ? [replaces ? { ...at, name: names[0] ?? "" } : at] : [];
    const lines = [...kept, ...names.slice(at && replaces ? 1 : 0).map((name) => newcomer(team, name))];
    replace(at, lines);
    return lines.at(-1) ?? null;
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
    replace(bowler, both);
    focus(both[1] ?? null);
    setShowsAll(true);
  }

  function showRules(): void {
    setShowsAll(true);
    // The button has gone, and the names above have grown.
    requestAnimationFrame(() => {
      rules.current?.querySelector<HTMLElement>(":checked")?.focus({ preventScroll: true });
      rules.current?.scrollIntoView();
    });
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
            showsAll={asksMore}
            autofocus={listed.length === 1 && bowler.name === ""}
            onSubstitute={(stored) => substitute(bowler, stored)}
            onEnter={() => {
              const next = bowlers[place + 1];
              if (next) focus({ key: next.key });
              else addLine({ ...newcomer(bowler.team), isSpare: true }, bowler);
            }}
            onNames={(names, replaces) => focus(addNames(names, bowler, replaces && !form.needed.includes(bowler.key)))}
          />
        ))}
      </ol>
      {listed.length < form.mostBowlers && (
        <button
          type="button"
          class="button quiet lane-add-bowler"
          onClick={() => addLine({ ...newcomer(team), isSpare: listed.some(({ name }) => name.trim() !== "") })}
        >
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
        {!view.hasBegun && !isMoreThanNames(start) && <p class="small muted">{t.namesHelp}</p>}
        <div class={`stack lane-names ${asksMore ? "shows-all" : ""}`} ref={lists}>
          {draft.teams.map((_, team) => (
            <TeamFields key={team} draft={draft} edit={edit} team={team}>
              {isGrouped(draft) && list(members(team), team)}
            </TeamFields>
          ))}
          {isGrouped(draft)
            ? members(null).length > 0 && list(members(null), null)
            : list(listed, listed.at(-1)?.team ?? null)}
        </div>
        {refusedFor === draft && <Problem>{words(laneErrorText)["bowler-count"]({ limit: form.mostBowlers })}</Problem>}
        <RecentBowlers
          listed={listed.map(({ name }) => name)}
          onAdd={(name) => addNames([name], listed.find(isFree), true)}
        />
        {!showsAll && (
          <button type="button" class="button lane-options" onClick={showRules}>
            {t.moreOptions} <ChevronDown />
          </button>
        )}
        <div class="stack lane-rules" hidden={!showsAll} ref={rules}>
          <LengthFields draft={draft} edit={edit} />
          <TeamCount draft={draft} edit={edit} />
          <HandicapFields draft={draft} edit={edit} />
          <MatchFields draft={draft} edit={edit} />
          <NightFields draft={{ ...draft, date: draft.date ?? (view.hasBegun ? null : today()) }} edit={edit} />
        </div>
      </Form>
    </Dialog>
  );
}
