import { UserPlus } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { today, words } from "../../../common/language/language.ts";
import { Dialog } from "../../../common/ui/dialog.tsx";
import { setLineUp } from "../../card/rules.ts";
import { NEWCOMER, rememberLineUp } from "../remembered.ts";
import type { OpenNight } from "../use-night.ts";
import { BowlerFields } from "./bowler-fields.tsx";
import { type Draft, draftOf, lineUpOf, rememberTerms } from "./draft.ts";
import { Form } from "./form.tsx";
import { HandicapFields, NightFields, TeamFields } from "./night-fields.tsx";
import { laneDialogText } from "./words.ts";

export interface DraftProps {
  draft: Draft;
  edit(change: (draft: Draft) => Partial<Draft>): void;
}

export function LineUpDialog({ night, onClose }: { night: OpenNight; onClose(): void }): VNode {
  const t = words(laneDialogText);
  const { record, view } = night;
  const [draft, setDraft] = useState(() => draftOf(view));
  const edit: DraftProps["edit"] = (change) => setDraft((before) => ({ ...before, ...change(before) }));
  const list = useRef<HTMLOListElement>(null);
  const [added, setAdded] = useState(0);

  useLayoutEffect(() => {
    if (added > 0) list.current?.querySelector<HTMLElement>("li:last-child input")?.focus();
  }, [added]);

  function addBowler(): void {
    const typed = { key: -1 - added, handicap: "", average: "", score: "" };
    edit(({ bowlers }) => ({ bowlers: [...bowlers, { ...NEWCOMER, ...typed, team: bowlers.at(-1)?.team ?? null }] }));
    setAdded(added + 1);
  }

  function save(): void {
    const lineUp = lineUpOf(draft);
    night.change(setLineUp(record, view.game, lineUp), t.lineUpSaved);
    // Correcting an old night says nothing about who will bowl next time.
    if (lineUp.date === today() || view.turn !== null) {
      rememberLineUp(lineUp);
      rememberTerms(draft);
    }
  }

  return (
    <Dialog title={t.lineUp} onClose={onClose}>
      <Form submit={t.save} onSubmit={save} onClose={onClose}>
        <ol class="lane-bowler-list plain-list" ref={list}>
          {draft.bowlers.map((bowler, place) => (
            <BowlerFields key={bowler.key} draft={draft} edit={edit} bowler={bowler} place={place} view={view} />
          ))}
        </ol>
        {draft.bowlers.length < view.mostBowlers && (
          <button type="button" class="button lane-add-bowler" onClick={addBowler}>
            <UserPlus /> {t.addBowler}
          </button>
        )}
        <HandicapFields draft={draft} edit={edit} />
        {view.gameCount > 1 && <p class="small muted">{t.fromThisGame(view.game + 1)}</p>}
        <TeamFields draft={draft} edit={edit} />
        <NightFields draft={draft} edit={edit} />
      </Form>
    </Dialog>
  );
}
