import monkey from "emoji:see-no-evil-monkey";
import { Eye } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { words } from "../../common/language/language.ts";
import { nameOf, otherSeat, withName } from "../match/players.ts";
import { chosenNames, NAME_LENGTH } from "../match/settings.ts";
import { tableText } from "../match/table-words.ts";
import type { LiveMatch } from "../match/use-match.ts";

/** Stands between two friends' drafts. It holds no card, so nothing can be glimpsed or read out. */
export function HandOver({ match, onReady }: { match: LiveMatch; onReady(): void }): VNode {
  const t = words(tableText);
  const { saved, game } = match;
  const [name, setName] = useState(saved.names[game.turn]);
  const heading = useRef<HTMLHeadingElement>(null);
  // Not the button: the Enter that ended one draft must not also reveal the next.
  useEffect(() => heading.current?.focus(), []);

  const reveal = (event: Event): void => {
    event.preventDefault();
    const tidy = name.trim();
    if (tidy !== saved.names[game.turn]) {
      match.rename(withName(saved.names, game.turn, tidy));
      chosenNames[game.turn].set(tidy);
    }
    onReady();
  };
  return (
    <form class="table-hand-over stack" onSubmit={reveal}>
      <img src={monkey} alt="" width="112" height="112" />
      <h2 ref={heading} tabIndex={-1}>
        {t.passTo(nameOf(saved, game.turn))}
      </h2>
      <p class="muted">{t.lookAway(nameOf(saved, otherSeat(game.turn)))}</p>
      <label class="field">
        <span>{t.yourName}</span>
        <input
          dir="auto"
          maxLength={NAME_LENGTH}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="button primary">
        <Eye /> {t.showCards}
      </button>
    </form>
  );
}
