import { BatteryCharging, Lightbulb, Swords, X } from "lucide-preact";
import type { VNode } from "preact";
import { words } from "../../common/language/language.ts";
import { animalOf } from "../board/cards/animals.ts";
import { Message } from "../board/message.tsx";
import { coachText } from "../match/coach-words.ts";
import { type Players, turnLabel } from "../match/players.ts";
import type { Attack, Position } from "../match/rules.ts";
import { animalName, describePreview } from "../match/sentences.ts";
import { tableText } from "../match/table-words.ts";
import type { Help, Plan } from "./use-plan.ts";

interface Props {
  position: Position;
  players: Players;
  plan: Plan;
  help: Help;
}

/** What the mover should do next, or what their plan would do. */
export function Prompt({ position: { game, situation, rules, animals }, players, plan, help }: Props): VNode {
  const t = words(tableText);
  const { note, preview } = plan;
  if (note) return <Message tone={note.tone}>{note.text}</Message>;
  if (players.computer?.seat === game.turn && !situation.mustPass) return <Message tone="busy">{t.thinking}</Message>;

  if (preview) {
    const [only, ...others] = preview.attackers;
    if (only && others.length === 0 && !preview.affordable && situation.restorable.includes(only.card)) {
      return <Message tone="hint">{t.restoreOrChange(animalName(only.species), only.lacks)}</Message>;
    }
    const hasChoice =
      only && others.length === 0 && !preview.target && animalOf(animals, only.species).attacks.length > 1;
    const sharesTwo = (kinds: Attack[]): boolean =>
      kinds.every(({ kind }) =>
        others.every((other) => animalOf(animals, other.species).attacks.some((own) => own.kind === kind)),
      ) && kinds.length > 1;
    const canSwitch =
      only &&
      rules.teams === "same-attack" &&
      others.length > 0 &&
      !preview.target &&
      sharesTwo(animalOf(animals, only.species).attacks);
    return (
      <Message tone={preview.affordable ? undefined : "refusal"}>
        {describePreview(preview)} {preview.affordable && hasChoice && t.otherAttack(animalName(only.species))}
        {canSwitch && t.switchTeam(animalName(only.species))}
      </Message>
    );
  }
  const { canAttack } = situation;
  const advice = situation.mustPass
    ? t.mustPass
    : canAttack
      ? t[situation.mustAttackAlone ? "chooseOne" : help.findsTeams ? "chooseEither" : "chooseAttacker"]
      : t.mustRestore;
  return (
    <Message>
      <b>{turnLabel(players, game.turn)}:</b> {canAttack && situation.dusk ? t.duskWarning[rules.exhaustion] : advice}
    </Message>
  );
}

/** Buttons stay focusable and tappable when they cannot act, so that a press can say what is missing. */
export function PlanButtons({ position, plan, help, isLive }: Omit<Props, "players"> & { isLive: boolean }): VNode {
  const [t, coach] = [words(tableText), words(coachText)];
  const { team, preview, commands } = plan;
  const canRestore = team.length === 1 && team.every(({ card }) => position.situation.restorable.includes(card));
  const urgesRestore = canRestore && (Boolean(plan.restore) || !preview?.affordable);
  const button = (name: keyof typeof commands, canAct: boolean) =>
    ({
      type: "button",
      "data-command": name,
      "aria-disabled": !(isLive && canAct),
      onClick: () => isLive && commands[name](),
    }) as const;

  return (
    <div class="table-buttons">
      {(help.hint || !help.findsTeams) && (
        <button class="button table-tool" {...button("hint", true)}>
          <Lightbulb /> {coach.hint}
        </button>
      )}
      <button class={`button table-tool ${urgesRestore ? "urged" : ""}`} {...button("restore", canRestore)}>
        <BatteryCharging /> {t.restore}
      </button>
      <button class="button table-tool" {...button("clear", preview !== null)}>
        <X /> {t.clear}
      </button>
      <button class="button primary" {...button("attack", preview?.legal ?? false)}>
        <Swords /> {t.attack}
      </button>
    </div>
  );
}
