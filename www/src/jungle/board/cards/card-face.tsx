import { Heart, Zap } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { digits, formatList, words } from "../../../common/language/language.ts";
import type { AttackKind, Card, Species } from "../../match/rules.ts";
import { animalName } from "../../match/sentences.ts";
import { jungleText } from "../../match/words.ts";
import { animalOf, PICTURES } from "./animals.ts";
import "./card.css";

type Figures = Pick<Card, "life" | "energy">;
type Shown = Omit<Card, "id">;

interface Props {
  card: Shown;
  /** What fills each bar: by default, the animal's own figures when fresh. */
  full?: Figures;
  /** What a planned action would leave. */
  after?: Partial<Figures>;
  chosen?: AttackKind;
  /** Drawn over the picture. */
  children?: ComponentChildren;
}

export function Picture({ species }: { species: Species }): VNode {
  return <img class="table-picture" src={PICTURES[species]} alt="" width="32" height="32" draggable={false} />;
}

export function cardLabel({ species, life, energy }: Shown): string {
  const t = words(jungleText);
  const attacks = animalOf(species).attacks.map(({ kind, power }) => `${t.attacks[kind]} ${digits(power)}`);
  return t.figures(animalName(species), life, energy, formatList(attacks));
}

/** The inside of a `.table-card`. */
export function CardFace({ card, full = animalOf(card.species), after = {}, chosen, children }: Props): VNode {
  const t = words(jungleText);
  return (
    <>
      <span class="table-portrait" data-species={card.species}>
        <Picture species={card.species} />
        {children}
      </span>
      <span class="table-name">{animalName(card.species)}</span>
      <Bar kind="life" value={card.life} full={full.life} after={after.life} />
      <Bar kind="energy" value={card.energy} full={full.energy} after={after.energy} />
      <span class="table-attacks">
        {animalOf(card.species).attacks.map(({ kind, power }) => (
          <span key={kind} data-attack={kind} class={kind === chosen ? "chosen" : ""}>
            <span>{t.attacksOnCards[kind]}</span> <b>{digits(power)}</b>
          </span>
        ))}
      </span>
    </>
  );
}

function Bar({
  kind,
  value,
  full,
  after,
}: {
  kind: keyof Figures;
  value: number;
  full: number;
  after?: number;
}): VNode {
  const Icon = kind === "life" ? Heart : Zap;
  const changes = after !== undefined && after !== value;
  return (
    <span class={`table-bar ${kind}`} style={{ "--now": value / full, "--after": (after ?? value) / full }}>
      {!changes && <Icon />}
      <b>{digits(value)}</b>
      {changes && <span>›</span>}
      {changes && <strong>{digits(after)}</strong>}
    </span>
  );
}
