import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { words } from "../../common/language/language.ts";
import { Board } from "../board/board.tsx";
import type { AttackKind, Seat } from "../match/rules.ts";
import type { LiveMatch } from "../match/use-match.ts";
import { jungleText } from "../match/words.ts";
import { PlanButtons, Prompt } from "./dock.tsx";
import { pressKey } from "./keys.ts";
import { usePlan } from "./use-plan.ts";

/** The table in play. `children`, if any, take the place of the prompt and the buttons. */
export function Battle({ match, children }: { match: LiveMatch; children: ComponentChildren }): VNode {
  const { position, saved, finished } = match;
  const { game, situation } = position;
  const plan = usePlan(position, match.play, match.noteHelp);
  const isLive = !finished && !situation.mustPass && saved.computer?.seat !== game.turn;
  const table = useRef<HTMLElement>(null);

  // The button that had the focus may have gone, with the draft or with the result.
  useEffect(() => {
    if (!document.activeElement?.closest("a, button, dialog")) table.current?.focus({ preventScroll: true });
  }, [finished, Boolean(children)]);
  useEffect(() => scrollTo(0, 0), []);

  const pick = (seat: Seat, id: number, attack?: AttackKind): void => {
    if (!isLive || !game.players[seat].cards.some((card) => card.id === id)) return;
    if (seat === game.turn) plan.pickAttacker(id, attack);
    else plan.pickTarget(id);
  };
  return (
    <section
      ref={table}
      class="table-battle"
      aria-label={words(jungleText).title}
      tabIndex={-1}
      data-live={isLive}
      onKeyDown={(event) => pressKey(event, event.currentTarget, game.turn)}
    >
      <Board
        position={position}
        players={saved}
        mover={finished ? null : game.turn}
        planned={isLive ? plan.marks : null}
        onPick={pick}
      />
      <div class="table-dock">
        {children || (
          <>
            <Prompt position={position} players={saved} plan={plan} />
            <PlanButtons position={position} plan={plan} isLive={isLive} />
          </>
        )}
      </div>
    </section>
  );
}
