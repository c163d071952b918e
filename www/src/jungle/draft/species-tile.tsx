import { Check, Minus, Plus } from "lucide-preact";
import type { VNode } from "preact";
import { digits, words } from "../../common/language/language.ts";
import { CardFace, cardLabel } from "../board/cards/card-face.tsx";
import type { Animal } from "../match/rules.ts";
import { animalName } from "../match/sentences.ts";
import { tableText } from "../match/table-words.ts";

/** In the draft all bars share one scale, so that species can be compared at a glance. */
function most(animals: readonly Animal[], figure: "life" | "energy"): number {
  return Math.max(...animals.map((animal) => animal[figure]));
}

interface Props {
  animal: Animal;
  /** All those of its table. */
  animals: readonly Animal[];
  dealt: number;
  kept: number;
  onAdd(): void;
  onRemove(): void;
}

export function SpeciesTile({ animal, animals, dealt, kept, onAdd, onRemove }: Props): VNode {
  const t = words(tableText);
  return (
    <li class={`table-tile ${kept > 0 ? "kept" : ""}`}>
      <button type="button" class="table-card" aria-label={t.add(cardLabel(animal), kept, dealt)} onClick={onAdd}>
        <CardFace animal={animal} full={{ life: most(animals, "life"), energy: most(animals, "energy") }}>
          {kept > 0 && (
            <span class="table-badge gold">
              <Check /> {digits(kept)}
            </span>
          )}
        </CardFace>
        <span class="table-count">
          <span>{t.pickedOnCard(kept, dealt)}</span>
          <Plus class={kept < dealt ? "" : "spent"} />
        </span>
      </button>
      <button
        type="button"
        class="table-put-back"
        aria-label={t.remove(animalName(animal.species))}
        aria-disabled={kept === 0}
        onClick={onRemove}
      >
        <Minus class={kept > 0 ? "" : "spent"} />
      </button>
    </li>
  );
}
