import type { VNode } from "preact";
import { words } from "../../common/language/language.ts";
import { useObservable } from "../../common/observable.ts";
import { Choice } from "../../common/ui/choice.tsx";
import { Picture } from "../board/cards/card-face.tsx";
import { rulesText } from "../board/rules-words.ts";
import type { Position, Seat, Species } from "../match/rules.ts";
import { chosenLevel, chosenNames, NAME_LENGTH, options } from "../match/settings.ts";
import { jungleText } from "../match/words.ts";
import { lobbyText } from "./words.ts";
import "./lobby.css";

export function Fan({ species }: { species: readonly Species[] }): VNode {
  return (
    <div class="table-fan">
      {species.map((animal, place) => (
        <span key={animal} data-species={animal} style={{ "--place": place - (species.length - 1) / 2 }}>
          <Picture species={animal} />
        </span>
      ))}
    </div>
  );
}

export function LevelChoice(): VNode {
  const t = words(lobbyText);
  const level = useObservable(chosenLevel);
  const levels = options().levels.map((value) => ({ value, label: words(jungleText).levels[value] }));
  return (
    <>
      <Choice legend={t.level} options={levels} value={level} onChange={chosenLevel.set} />
      <p class="muted small">{t.levelHelp[level]}</p>
    </>
  );
}

export function NameField({ seat, label }: { seat: Seat; label: string }): VNode {
  const name = useObservable(chosenNames[seat]);
  return (
    <label class="field">
      <span>{label}</span>
      <input
        dir="auto"
        maxLength={NAME_LENGTH}
        value={name}
        onInput={(event) => chosenNames[seat].set(event.currentTarget.value)}
      />
    </label>
  );
}

export function RulesInForce({ position: { table, rules } }: { position: Position }): VNode {
  const t = words(rulesText);
  return (
    <p class="muted small">
      {words(lobbyText).tableHelp[table]} {t.teamRule[rules.teams]} {t.exhaustionRule[rules.exhaustion]}
    </p>
  );
}
