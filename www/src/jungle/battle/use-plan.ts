import { useEffect, useState } from "preact/hooks";
import { words } from "../../common/language/language.ts";
import { announce } from "../../common/ui/announce.tsx";
import { type Marks, marksOf } from "../board/marks.ts";
import type { Tone } from "../board/message.tsx";
import { coachText } from "../match/coach-words.ts";
import { engine } from "../match/engine.ts";
import type { Position } from "../match/rules.ts";
import {
  type Action,
  type AttackKind,
  type AttackPreview,
  type Chosen,
  planAttack,
  type ShownHint,
  type Tap,
} from "../match/rules.ts";
import { describeChoiceFully, describePreview, describeReason, describeRefusal } from "../match/sentences.ts";
import { tableText } from "../match/table-words.ts";
import { jungleText } from "../match/words.ts";

export interface Note {
  tone: Tone;
  text: string;
}

interface Choices {
  /** Null while nothing is chosen. */
  preview: AttackPreview | null;
  note?: Note;
  /** Whether the team came with the target, and so changes with it. */
  isOffered?: boolean;
  /** A hinted restore, which no preview of an attack can show. */
  restore?: Marks | null;
}

/** The action that the mover is putting together, and the ways to change or play it. */
export interface Plan extends Choices, Chosen {
  marks: Marks | null;
  pickAttacker(card: number, attack?: AttackKind): void;
  pickTarget(card: number): void;
  commands: Record<"attack" | "restore" | "hint" | "clear", () => void>;
}

/** What the player may ask for. */
export interface Help {
  /** Whether a team is found for a target. If not, the player counts, and so sees every figure. */
  findsTeams: boolean;
  /** The coach's search, a move that is known, or no hint at all. */
  hint: "coach" | AttackPreview | null;
  onHint?(): void;
}

const NOTHING: Choices = { preview: null };

export function usePlan(position: Position, play: (action: Action) => void, help: Help): Plan {
  const { game } = position;
  const [held, setHeld] = useState({ position, choices: NOTHING });
  const choices = held.position === position ? held.choices : NOTHING;
  const { preview } = choices;
  const team = preview?.attackers.map(({ card, attack }) => ({ card, attack })) ?? [];
  const target = preview?.target?.card ?? null;

  const set = (choices: Choices): void => setHeld({ position, choices });
  const choose = (tap: Tap): void => {
    const next = planAttack(game.record, { team, target }, tap);
    const isEmpty = next.attackers.length === 0 && next.target === null;
    if (!isEmpty) announce(describePreview(next));
    set(isEmpty ? NOTHING : { preview: next, isOffered: tap.on === "target-with-team" });
  };
  const tell = (tone: Tone, text: string): void => {
    announce(text);
    set({ preview, isOffered: choices.isOffered, note: { tone, text } });
  };
  const attempt = (step: () => void): void => {
    try {
      step();
    } catch (error) {
      tell("refusal", describeRefusal(error));
    }
  };

  // Any other choice replaces the note, and so cancels the search.
  const wantsHint = choices.note?.tone === "busy";
  useEffect(() => {
    if (!wantsHint) return;
    const asking = new AbortController();
    engine.call("showHint", [game.record], asking.signal).then(
      (shown) => {
        announce(`${describeChoiceFully(shown.hint.event, game)} ${describeReason(shown.hint.reason)}`);
        set(hintedChoices(shown));
        help.onHint?.();
      },
      () => asking.signal.aborted || tell("refusal", words(coachText).hintFailed),
    );
    return () => asking.abort();
  }, [wantsHint]);

  const wantsTeam = help.findsTeams && (team.length === 0 || choices.isOffered);
  return {
    ...choices,
    team,
    target,
    marks: choices.restore ?? (preview && { ...preview, seat: game.turn, tense: "planned" }),
    pickAttacker: (card, attack) => attempt(() => choose({ on: "attacker", card, attack: attack ?? null })),
    pickTarget: (card) => attempt(() => choose({ on: wantsTeam ? "target-with-team" : "target", card })),
    commands: {
      attack() {
        if (target !== null) attempt(() => play({ type: "attack", attackers: team, target }));
        else tell("refusal", words(jungleText)[team.length === 0 ? "noAttackers" : "noTarget"]);
      },
      restore() {
        const [only, ...others] = team;
        if (only && others.length === 0) attempt(() => play({ type: "restore", card: only.card }));
        else if (game.players[game.turn].restoresLeft === 0) tell("refusal", words(jungleText).noRestoresLeft);
        else tell("refusal", words(tableText).chooseOneToRestore);
      },
      hint() {
        const t = words(coachText);
        if (help.hint === "coach") return tell("busy", t.looking);
        if (help.hint === null) return;
        const text = help.hint.target ? `${t.thisMove} ${describePreview(help.hint)}` : t.restoreThis;
        announce(text);
        set({ preview: help.hint, note: { tone: "hint", text } });
        help.onHint?.();
      },
      clear: () => set(NOTHING),
    },
  };
}

function hintedChoices({ hint: { event, reason }, preview }: ShownHint): Choices {
  const note: Note = { tone: "hint", text: describeReason(reason) };
  return {
    preview: preview.attackers.length > 0 ? preview : null,
    note,
    restore: event.type === "restore" ? marksOf(event, "planned") : null,
  };
}
