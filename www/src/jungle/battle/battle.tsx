import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { words } from "../../common/language/language.ts";
import { Board } from "../board/board.tsx";
import { isYou, otherSeat, type Players } from "../match/players.ts";
import type { Action, AttackKind, AttackPreview, Position, Seat } from "../match/rules.ts";
import { jungleText } from "../match/words.ts";
import { PlanButtons, Prompt } from "./dock.tsx";
import { useImpact } from "./impact.ts";
import { pressKey } from "./keys.ts";
import { type Help, usePlan } from "./use-plan.ts";
import "../board/match.css";

interface Props {
  position: Position;
  players: Players;
  finished: boolean;
  /** Whether every card shows every figure. */
  showsAll?: boolean;
  /** Throws what the rules refuse. */
  play(action: Action): void;
  help: Help;
  /** Shown above the prompt. */
  notice?: ComponentChildren;
  /** An action whose cards are pointed at. */
  goal?: AttackPreview | null;
  /** If any, they take the place of the prompt and the buttons. */
  children?: ComponentChildren;
}

/** The table in play. */
export function Battle(props: Props): VNode {
  const { position, players, finished, showsAll, play, help, notice, goal, children } = props;
  const { game, situation } = position;
  const plan = usePlan(position, play, help);
  const isLive = !finished && !situation.mustPass && !isYou(players, otherSeat(game.turn));
  useImpact(position);
  const table = useRef<HTMLElement>(null);

  // The button that had the focus may have gone, with the draft or with the result.
  useEffect(() => {
    if (!document.activeElement?.closest("a, button, dialog")) table.current?.focus({ preventScroll: true });
  }, [finished, Boolean(children)]);
  // So may a card that was cleared away.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) table.current?.focus({ preventScroll: true });
  }, [position]);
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
        players={players}
        mover={finished ? null : game.turn}
        showsAll={showsAll || !help.findsTeams}
        planned={isLive ? plan.marks : null}
        goal={goal && isLive ? { ...goal, seat: game.turn, tense: "planned" } : null}
        onPick={pick}
      />
      <div class="table-dock">
        {notice && <div class="table-notice">{notice}</div>}
        {children || (
          <>
            <Prompt position={position} players={players} plan={plan} help={help} />
            <PlanButtons position={position} plan={plan} help={help} isLive={isLive} />
          </>
        )}
      </div>
    </section>
  );
}
