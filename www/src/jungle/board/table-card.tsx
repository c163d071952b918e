import { Crosshair, Heart, Moon, Skull, Swords, TriangleAlert, Zap } from "lucide-preact";
import type { VNode } from "preact";
import { leftToRight } from "../../../../js/catalogue.ts";
import { digits, formatList, words } from "../../common/language/language.ts";
import type { Animal, AttackKind, Card } from "../match/rules.ts";
import { animalName } from "../match/sentences.ts";
import { tableText } from "../match/table-words.ts";
import { jungleText } from "../match/words.ts";
import { CardFace, cardLabel } from "./cards/card-face.tsx";
import type { Role } from "./marks.ts";

interface Props {
  animal: Animal;
  /** A killed card has no life. */
  card: Card;
  /** Whose it is, to the player who chooses. An own card shows its attacks, and a rival its life. */
  view: "own" | "rival";
  showsAll: boolean;
  /** Whether the other side could kill it with one attack. */
  isInReach: boolean;
  isSpent: boolean;
  role: Role | null;
  isPlanned: boolean;
  /** Whether the lesson asks for it next. */
  isPointedAt: boolean;
  /** Absent where the cards are only watched. `attack` is the one that a mouse pointed at. */
  onPick?(attack?: AttackKind): void;
}

export function TableCard(props: Props): VNode {
  const { animal, card, view, showsAll, isInReach, isSpent, role, isPlanned, isPointedAt, onPick } = props;
  const t = words(jungleText);
  const isDead = card.life === 0;
  const planned = isPlanned ? role : null;
  const attacker = planned?.is === "attacker" ? planned.attacker : undefined;
  const using = attacker ? [words(tableText).uses(t.attacks[attacker.attack])] : [];
  const states = [isInReach && words(tableText).inReach[view], isSpent && words(tableText).spent].filter(
    (state) => state !== false,
  );
  const ReachIcon = view === "own" ? TriangleAlert : Crosshair;
  const shared = {
    class: `table-card ${isDead ? "dead" : ""} ${isSpent ? "spent" : ""} ${planned?.is ?? ""} ${attacker?.lacks ? "lacking" : ""} ${isPointedAt ? "pointed-at" : ""}`,
    "data-card": card.id,
    "data-shows": showsAll ? "all" : view,
    "aria-label": isDead
      ? t.dead(animalName(card.species))
      : formatList([cardLabel(animal, card), ...states, ...using]),
  };
  const face = (
    <CardFace animal={animal} card={card} after={figuresAfter(card, planned)} chosen={attacker?.attack}>
      {isDead && <Skull class="table-grave" />}
      {isInReach && <ReachIcon class={`table-reach ${view}`} />}
      {isSpent && <Moon class="table-spent" />}
      {role && <Badge role={role} isPlanned={isPlanned} />}
    </CardFace>
  );

  if (onPick === undefined) {
    return (
      <div role="img" {...shared}>
        {face}
      </div>
    );
  }
  const pick = ({ target }: MouseEvent): void => {
    const row = target instanceof Element ? target.closest<HTMLElement>("[data-attack]") : null;
    onPick(animal.attacks.find(({ kind }) => kind === row?.dataset.attack)?.kind);
  };
  return (
    <button
      type="button"
      {...shared}
      aria-pressed={planned !== null}
      aria-disabled={isDead}
      tabIndex={isDead ? -1 : 0}
      onClick={pick}
    >
      {face}
    </button>
  );
}

function figuresAfter(card: Card, role: Role | null): { life?: number; energy?: number } {
  if (role?.is === "target") return { life: role.lifeLeft };
  if (role?.is === "restored") return { energy: card.energy + role.gained };
  return role?.attacker.lacks === 0 ? { energy: role.attacker.energyLeft } : {};
}

function Badge({ role, isPlanned }: { role: Role; isPlanned: boolean }): VNode {
  const signed = (sign: string, amount: number): string => (amount > 0 ? leftToRight(sign + digits(amount)) : "");
  if (role.is === "target") {
    const Icon = role.kills ? Skull : isPlanned ? Crosshair : Heart;
    return (
      <span class={`table-badge ${isPlanned ? "red" : "played"}`}>
        <Icon /> {signed("−", role.damage)}
      </span>
    );
  }
  if (role.is === "attacker" && role.attacker.lacks > 0) {
    return <span class="table-badge red">{words(tableText).lacks(role.attacker.lacks)}</span>;
  }
  if (role.is === "attacker" && !isPlanned) {
    return (
      <span class="table-badge played">
        <Swords />
      </span>
    );
  }
  return (
    <span class={`table-badge ${isPlanned ? "gold" : "played"}`}>
      <Zap /> {role.is === "attacker" ? signed("−", role.share) : signed("+", role.gained)}
    </span>
  );
}
