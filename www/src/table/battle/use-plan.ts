import { useEffect, useMemo, useState } from "preact/hooks";
import { coachText } from "../../text/coach.ts";
import { jungleText } from "../../text/jungle.ts";
import { words } from "../../text/language.ts";
import { tableText } from "../../text/table.ts";
import { announce } from "../../ui/announce.tsx";
import { type Marks, marksOf } from "../board/marks.ts";
import { animalOf } from "../cards/animals.ts";
import { engine } from "../engine.ts";
import type { Position } from "../position.ts";
import {
  type Action,
  type Attacker,
  type AttackKind,
  type AttackPreview,
  type Card,
  cheapestKill,
  type Hint,
  joiners,
  type Match,
  previewAttack,
} from "../rules.ts";
import { animalName, describeChoice, describePreview, describeReason, describeRefusal } from "../sentences.ts";

export interface Note {
  tone: "refusal" | "hint" | "busy";
  text: string;
}

interface Choices {
  team: Attacker[];
  target: number | null;
  note?: Note;
  /** A hinted restore, which no preview of an attack can show. */
  restore?: Marks | null;
}

/** The action that the mover is putting together, and the ways to change or play it. */
export interface Plan extends Choices {
  /** Null while nothing is chosen. */
  preview: AttackPreview | null;
  marks: Marks | null;
  pickAttacker(card: Card, attack?: AttackKind): void;
  pickTarget(card: number): void;
  commands: Record<"attack" | "restore" | "findKill" | "hint" | "clear", () => void>;
}

const NOTHING: Choices = { team: [], target: null };

export function usePlan(position: Position, play: (action: Action) => void, onHelp: () => void): Plan {
  const { game } = position;
  const [held, setHeld] = useState({ position, choices: NOTHING });
  const choices = held.position === position ? held.choices : NOTHING;
  const { team, target } = choices;
  const preview = useMemo(
    () => (team.length > 0 || target !== null ? previewAttack(game, team, target) : null),
    [game, team, target],
  );

  const set = (choices: Choices): void => setHeld({ position, choices });
  const choose = (team: Attacker[], target: number | null): void => {
    const isEmpty = team.length === 0 && target === null;
    if (!isEmpty) announce(describePreview(previewAttack(game, team, target)));
    set({ team, target });
  };
  const tell = (tone: Note["tone"], text: string): void => {
    announce(text);
    set({ team, target, note: { tone, text } });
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
    engine.call("hint", [game], asking.signal).then(
      (hint) => {
        announce(`${describeChoice(hint.event)} ${describeReason(hint.reason)}`);
        set(hintedChoices(hint));
        onHelp();
      },
      () => asking.signal.aborted || tell("refusal", words(coachText).hintFailed),
    );
    return () => asking.abort();
  }, [wantsHint]);

  return {
    ...choices,
    preview,
    marks: choices.restore ?? (preview && { ...preview, seat: game.turn, tense: "planned" }),
    pickAttacker: (card, attack) => attempt(() => choose(nextTeam(game, team, card, attack), target)),
    pickTarget: (card) => attempt(() => choose(team, card === target ? null : card)),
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
      findKill() {
        const victim = preview?.target;
        const killers = victim && cheapestKill(game, victim.card);
        if (killers) choose(killers, target);
        else if (victim) tell("refusal", words(coachText).noKill(animalName(victim.species)));
        else tell("hint", words(coachText).chooseVictim);
      },
      hint: () => tell("busy", words(coachText).looking),
      clear: () => set(NOTHING),
    },
  };
}

/**
 * The team after a tap on `card`. Taps go through the attacks that the team can afford, strongest
 * first, then through the others, cheapest first, and then take it out again.
 */
function nextTeam(game: Match, team: Attacker[], card: Card, pointedAt?: AttackKind): Attacker[] {
  const others = team.filter((member) => member.card !== card.id);
  const current = team.find((member) => member.card === card.id)?.attack;
  const strongestFirst = animalOf(card.species).attacks.toSorted((a, b) => b.power - a.power);
  const allowed = joiners(game, team).filter((joiner) => joiner.card === card.id);
  const offered = (affordable: boolean): AttackKind[] =>
    strongestFirst
      .map(({ kind }) => kind)
      .filter((kind) => allowed.some((joiner) => joiner.attack === kind && joiner.affordable === affordable));
  // An animal that may not join is tried anyway, so that the rules say why.
  const order = allowed.length > 0 ? [...offered(true), ...offered(false).reverse()] : [strongestFirst[0]?.kind];

  const attack = pointedAt && order.includes(pointedAt) ? pointedAt : order[current ? order.indexOf(current) + 1 : 0];
  return attack === undefined || attack === current ? others : [...others, { card: card.id, attack }];
}

function hintedChoices({ action, event, reason }: Hint): Choices {
  const note: Note = { tone: "hint", text: describeReason(reason) };
  if (action.type === "attack") return { team: action.attackers, target: action.target, note };
  if (event.type !== "restore") return { ...NOTHING, note };
  const team = animalOf(event.species).attacks.map(({ kind }) => ({ card: event.card, attack: kind }));
  return { team: team.slice(0, 1), target: null, note, restore: marksOf(event, "planned") };
}
