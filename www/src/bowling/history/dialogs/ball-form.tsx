import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ListedGame, ListedSeries, Place } from "../../../common/app-rules/rules.ts";
import { words } from "../../../common/language/language.ts";
import { Fold } from "../../../common/ui/fold.tsx";
import { detailsText } from "../details-words.ts";
import { NameField } from "../fields.tsx";
import { historyText } from "../words.ts";
import { onSubmit } from "./use-edit.tsx";

interface Props {
  series: ListedSeries;
  game: ListedGame;
  known: readonly string[];
  onSave(places: Place[], ball: string): void;
}

export function BallForm({ series, game, known, onSave }: Props): VNode {
  const t = words(detailsText);
  const [ball, setBall] = useState(game.ball ?? "");
  const [isForAll, setForAll] = useState(false);
  const bowled = series.games.filter((game) => game.ball !== null).map(({ place }) => place);
  return (
    <Fold class="history-fold" title={t.ballUsed} isInUse={ball !== ""}>
      <form class="stack" onSubmit={onSubmit(() => onSave(isForAll ? bowled : [game.place], ball))}>
        <NameField label={t.ball} known={known} value={ball} onChange={setBall} />
        {bowled.length > 1 && (
          <label class="check">
            <input type="checkbox" checked={isForAll} onChange={() => setForAll(!isForAll)} />
            {t.forWholeNight}
          </label>
        )}
        <button type="submit" class="button">
          {words(historyText).save}
        </button>
      </form>
    </Fold>
  );
}
