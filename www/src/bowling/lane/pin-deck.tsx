import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { PIN_SPOTS } from "../../../../js/element/pins.ts";
import { digits, words } from "../../common/language/language.ts";
import { type Ball, type FrameBall, type Rules, viewGame } from "../card/rules.ts";
import { Key } from "./keypad.tsx";
import { sayMark } from "./speech.ts";
import type { ComingBall } from "./use-scoring.ts";
import { laneText } from "./words.ts";

interface Props {
  coming: ComingBall;
  rules: Rules;
  enter(ball: Ball): void;
}

/** The pins left standing are tapped, and the key beside them says what that makes before it enters it. */
export function PinDeck({ coming, rules, enter }: Props): VNode {
  const t = words(laneText);
  const [tapped, setTapped] = useState<{ coming: ComingBall; standing: number[] }>({ coming, standing: [] });
  const standing = tapped.coming === coming ? tapped.standing : [];
  const { maybeStanding } = coming.choices;
  const made = preview(coming.before.balls, standing, rules);
  const toggle = (pin: number): void =>
    setTapped({
      coming,
      standing: standing.includes(pin) ? standing.filter((other) => other !== pin) : [...standing, pin],
    });
  const knowsPins = maybeStanding.length === coming.pinsUp;

  return (
    <div class="deck" data-for={coming.bowler}>
      <fieldset class="deck-pins" aria-label={t.tapStanding}>
        {PIN_SPOTS.toSorted((a, b) => a.row - b.row).map(({ pin, row, column }) => (
          <button
            key={pin}
            type="button"
            style={{ gridArea: `${row} / ${column} / auto / span 2` }}
            aria-label={t.pin(pin)}
            aria-pressed={standing.includes(pin)}
            disabled={!maybeStanding.includes(pin)}
            onClick={() => toggle(pin)}
          >
            {digits(pin)}
          </button>
        ))}
        <p aria-hidden="true">{t.tapStanding}</p>
      </fieldset>
      <Key name={t.foul} onPress={() => enter("F")}>
        F
      </Key>
      <Key name={t.miss} onPress={() => enter(knowsPins ? { standing: maybeStanding } : 0)}>
        –
      </Key>
      <Key
        name={made ? t.enter(sayMark(made.mark, made.split)) : t.tooManyStanding(coming.pinsUp)}
        class="key-best deck-enter"
        onPress={made && (() => enter({ standing }))}
      >
        {made && <span class={made.split ? "key-ring" : ""}>{digits(made.mark)}</span>}
      </Key>
    </div>
  );
}

function preview(before: readonly Ball[], standing: number[], rules: Rules): FrameBall | undefined {
  try {
    return viewGame(before, rules, { standing }).card.frames.at(-1)?.balls.at(-1);
  } catch {
    return undefined;
  }
}
