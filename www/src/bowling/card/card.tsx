import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Ball, Rules } from "../../../../js/bowling.ts";

interface Props {
  balls: readonly Ball[];
  rules: Rules;
  bowler: string;
  /** Whether the frame to come is lit. */
  isUp: boolean;
  frame: number | null;
  /** Whether `frame` is only lit, without its sum. */
  isQuiet?: boolean;
  onFrame(frame: number | null): void;
}

/** A card with no heading of its own. It is scored again only when its own balls change. */
export function Card({ balls, rules, bowler, isUp, frame, isQuiet, onFrame }: Props): VNode {
  return (
    <bowling-scorecard
      game={useMemo(() => balls, [JSON.stringify(balls)])}
      scoring={rules.scoring}
      no-tap={rules.noTap}
      short={rules.short}
      bowler={bowler}
      hide={`heading${isUp ? "" : " current"}${isQuiet ? " sum" : ""}`}
      selectedFrame={frame}
      onframe-select={(event) => onFrame(event.detail.frame)}
    />
  );
}
