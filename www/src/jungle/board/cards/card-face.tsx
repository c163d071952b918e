import { Heart, Zap } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { digits, formatList, words } from "../../../common/language/language.ts";
import type { Animal, AttackKind, Card, Species } from "../../match/rules.ts";
import { animalName } from "../../match/sentences.ts";
import { jungleText } from "../../match/words.ts";
import { PICTURES } from "./animals.ts";
import "./card.css";

type Figures = Pick<Card, "life" | "energy">;

interface Props {
  animal: Animal;
  /** What it has left: by default, all. */
  card?: Figures;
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

export function cardLabel(animal: Animal, { life, energy }: Figures = animal): string {
  const t = words(jungleText);
  const attacks = animal.attacks.map(({ kind, power }) => `${t.attacks[kind]} ${digits(power)}`);
  return t.figures(animalName(animal.species), life, energy, formatList(attacks));
}

/** The inside of a `.table-card`. */
export function CardFace({ animal, card = animal, full = animal, after = {}, chosen, children }: Props): VNode {
  const t = words(jungleText);
  return (
    <>
      <span class="table-portrait" data-species={animal.species}>
        <Picture species={animal.species} />
        {children}
      </span>
      <span class="table-name">{animalName(animal.species)}</span>
      <Bar kind="life" value={card.life} full={full.life} after={after.life} />
      <Bar kind="energy" value={card.energy} full={full.energy} after={after.energy} />
      <span class="table-attacks">
        {animal.attacks.map(({ kind, power }) => (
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
      <Icon />
      <b hidden={changes}>{digits(value)}</b>
      {changes && <strong>{digits(after)}</strong>}
    </span>
  );
}
