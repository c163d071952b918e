import { Pencil, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ListedGame, ListedNight, ListedSeries, Place } from "../../../common/app-rules/rules.ts";
import { digits, words } from "../../../common/language/language.ts";
import { href } from "../../../common/route.ts";
import { heldEntry } from "../../../common/storage/memory.ts";
import { Dialog } from "../../../common/ui/dialog.tsx";
import { deleteGame, storeChange } from "../edits.ts";
import { dayName, rulesName, seriesName } from "../wording.ts";
import { historyText } from "../words.ts";
import { BallForm } from "./ball-form.tsx";
import { useEdit } from "./use-edit.tsx";

export interface ChosenGame {
  night: ListedNight;
  series: ListedSeries;
  game: ListedGame;
}

interface Props {
  chosen: ChosenGame;
  balls: readonly string[];
  /** Called on the way to the lane. */
  onLeave(): void;
  onClose(): void;
}

export function GameDialog({ chosen, balls, onLeave, onClose }: Props): VNode {
  const t = words(historyText);
  const { night, series, game } = chosen;
  const { run, problem } = useEdit(onClose);
  const name = seriesName(series);
  const remove = (): Promise<void> => deleteGame(night.id, game.place, t.gameDeleted(name, game.score));
  const setBall = (places: Place[], ball: string): void =>
    run(() => storeChange({ setBall: [night.id, places, ball] }, t.saved));
  // If another tab changes the night meanwhile, this place in it may hold another game.
  const [opened] = useState(heldEntry(night.id));
  const isStale = heldEntry(night.id) !== opened;
  useEffect(() => void (isStale && onClose()), [isStale]);

  return (
    <Dialog title={t.gameOf(game.place.game + 1, name)} onClose={onClose}>
      <p class="muted">
        {dayName(night.date)} · {rulesName(night.rules)}
      </p>
      {game.balls ? (
        <bowling-scorecard
          game={game.balls}
          bowler={series.name}
          handicap={game.handicap > 0 ? game.handicap : null}
          scoring={night.rules.scoring}
          no-tap={night.rules.noTap}
          short={night.rules.short}
          hide="current"
        />
      ) : (
        <p class="history-lone-total">
          <strong>{digits(game.score)}</strong>
          <span class="muted">{game.state === "absent" ? t.absentScore : t.totalOnly}</span>
          {game.handicap !== 0 && <span class="muted">{t.handicap(game.handicap)}</span>}
        </p>
      )}
      {game.ball !== null && series.team === null && (
        <BallForm series={series} game={game} known={balls} onSave={setBall} />
      )}
      {problem}
      <div class="history-buttons">
        <a class="button primary" href={href("lane", night.id, game.place.game + 1)} onClick={onLeave}>
          <Pencil /> {game.state === "unfinished" ? t.carryOn : t.correct}
        </a>
        <button type="button" class="button danger" onClick={() => run(remove)}>
          <Trash2 /> {t.delete}
        </button>
      </div>
    </Dialog>
  );
}
