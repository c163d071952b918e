import type { VNode } from "preact";
import { words } from "../../common/language/language.ts";
import { type Observable, useObservable } from "../../common/observable.ts";
import { Choice } from "../../common/ui/choice.tsx";
import { Picture } from "../board/cards/card-face.tsx";
import { rulesText } from "../board/rules-words.ts";
import type { Position, Species } from "../match/rules.ts";
import { chosenLevel, NAME_LENGTH, options } from "../match/settings.ts";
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

export function NameField({ name, label }: { name: Observable<string>; label: string }): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        dir="auto"
        maxLength={NAME_LENGTH}
        value={useObservable(name)}
        onInput={(event) => name.set(event.currentTarget.value)}
      />
    </label>
  );
}

export function RulesInForce({ position: { game, rules } }: { position: Position }): VNode {
  const t = words(rulesText);
  const { table = "classic" } = game.record.setup;
  return (
    <p class="muted small">
      {words(lobbyText).tableHelp[Array.isArray(table) ? "own" : table === "quick" ? "balanced" : table]}{" "}
      {t.teamRule[rules.teams]} {rules.firstAttack === "alone" && t.aloneRule} {t.exhaustionRule[rules.exhaustion]}
    </p>
  );
}
