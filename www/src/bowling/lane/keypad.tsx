import type { ComponentChildren, VNode } from "preact";
import type { CountChoice } from "../../../../js/bowling.ts";
import { digits, words } from "../../common/language/language.ts";
import type { ComingBall, Scoring } from "./use-scoring.ts";
import { laneText } from "./words.ts";

/** One key for each ball. Only the legal ones are live. */
export function Keypad({ coming, scoring }: { coming: ComingBall; scoring: Scoring }): VNode {
  const t = words(laneText);
  const [{ split, enter }, { counts }] = [scoring, coming.choices];
  const offered = counts.filter(({ canSplit }) => canSplit || !split);
  const press = (wanted: (count: CountChoice) => boolean): (() => void) | undefined => {
    const count = offered.findLast(wanted);
    return count && (() => enter(count.pins));
  };
  const countKeys = (row: number[]): VNode[] =>
    row.map((pins) => (
      <Key key={pins} onPress={press((count) => count.pins === pins)}>
        <span class={split ? "key-ring" : ""}>{digits(pins)}</span>
      </Key>
    ));

  return (
    <fieldset class="keypad" aria-label={t.pinsDown} data-for={coming.bowler}>
      {countKeys([1, 2, 3])}
      <Key name={t.foul} onPress={() => enter("F")}>
        F
      </Key>
      <Key
        name={t.split}
        pressed={split}
        onPress={counts.some(({ canSplit }) => canSplit) ? scoring.toggleSplit : undefined}
      >
        <span class="key-ring" />
      </Key>
      {countKeys([4, 5, 6])}
      <Key name={t.miss} onPress={press(({ mark }) => mark === "-")}>
        –
      </Key>
      <Key name={t.spare} class="key-best" onPress={press(({ mark }) => mark === "/")}>
        /
      </Key>
      {countKeys([7, 8, 9])}
      <Key name={t.strike} class="key-best key-wide" onPress={press(({ mark }) => mark === "X")}>
        X
      </Key>
    </fieldset>
  );
}

interface KeyProps {
  /** The word under the mark, which then is all that a screen reader says. */
  name?: string;
  class?: string;
  pressed?: boolean;
  /** Absent while the key is not legal. It stays focusable, so that the focus is never dropped. */
  onPress?: () => void;
  children: ComponentChildren;
}

export function Key({ name, class: className = "", pressed, onPress, children }: KeyProps): VNode {
  return (
    <button type="button" class={`key ${className}`} aria-disabled={!onPress} aria-pressed={pressed} onClick={onPress}>
      <span class="key-mark" aria-hidden={name !== undefined}>
        {children}
      </span>
      {name && <span class="key-name">{name}</span>}
    </button>
  );
}
