import { type LineUp, type LineUpForm, lineUpForm, setLineUp } from "../../../common/app-rules/rules.ts";
import { words } from "../../../common/language/language.ts";
import { isSame } from "../../../common/storage/entry.ts";
import { showToast } from "../../../common/ui/toast.tsx";
import { bowlerName } from "../../card/night-words.ts";
import type { NightView } from "../../card/rules.ts";
import { rememberLineUp } from "../remembered.ts";
import { lineName } from "../speech.ts";
import type { OpenNight } from "../use-night.ts";
import { laneDialogText } from "./words.ts";

/** The game whose line-up is meant, or null for the one to come. */
export type Scope = number | null;

export function usualScope(view: NightView): Scope {
  return view.isBetweenGames ? null : view.game;
}

export function formOf({ record }: OpenNight, scope: Scope): LineUpForm {
  return lineUpForm(JSON.stringify(record), scope);
}

/** The place in a form's line-up of whoever bowls a line now, or -1 for a team's own line. */
export function placeIn({ lineUp, ids }: LineUpForm, view: NightView, line: number): number {
  const { finishedBy, bowler } = view.lines[line] ?? {};
  return lineUp.bowlers.findIndex(({ id }) => id === ids[finishedBy ?? bowler ?? -1]);
}

export function holderName(view: NightView, line: number): string {
  const substitute = view.lines[line]?.finishedBy ?? null;
  return substitute === null ? lineName(view, line) : bowlerName(view.names, substitute);
}

/** Throws if the line-up is refused. */
export function changeLineUp(
  { id, record, view, change }: OpenNight,
  scope: Scope,
  lineUp: LineUp,
  message: string,
): void {
  const next = setLineUp(JSON.stringify(record), scope, lineUp, view.game);
  change(next, message);
  // Correcting an old night says nothing about who will bowl next time.
  if (!view.isFinished) rememberLineUp(id, next.record);
  if (scope === null && !isSame(next.record.next, record.next))
    showToast(words(laneDialogText).savedFor(view.game + 2));
}
