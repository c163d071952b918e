import "./night-list.css";
import { ClipboardList, Pencil } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { digits, words } from "../../common/language/language.ts";
import { href } from "../../common/route.ts";
import { keepingText } from "../../common/ui/keeping-words.ts";
import type { Archive } from "./archive.ts";
import { type ChosenGame, GameDialog } from "./dialogs/game-dialog.tsx";
import { NightDialog } from "./dialogs/night-dialog.tsx";
import type { HistoryFilter, ListedNight, ListedSeries } from "./rules.ts";
import { dayName, rulesName, seriesName } from "./wording.ts";
import { historyText } from "./words.ts";

const PAGE = 24;

interface Props {
  archive: Archive;
  labels: readonly string[];
  /** The list starts afresh, by its key, when this changes. */
  filter: HistoryFilter;
}

export function NightList({ archive, labels, filter }: Props): VNode {
  const t = words(historyText);
  const [limit, setLimit] = useState(PAGE);
  const [game, setGame] = useState<ChosenGame | null>(null);
  const [edited, setEdited] = useState<ListedNight | null>(null);
  const { nights, nightCount } = useMemo(() => archive.history.list(filter, limit), [archive, limit]);
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => {
    if (limit > PAGE) list.current?.children[limit - PAGE]?.querySelector("button")?.focus();
  }, [limit]);

  return (
    <>
      <ul ref={list} class="plain-list history-nights">
        {nights.map((night) => (
          <li key={night.id} class="panel history-night">
            <NightHeading
              night={night}
              hasRivals={archive.entries.get(night.id)?.rivals !== undefined}
              onEdit={() => setEdited(night)}
            />
            {night.bowlers.map((series) => (
              <Series key={JSON.stringify(series.games[0]?.place)} night={night} series={series} onChoose={setGame} />
            ))}
          </li>
        ))}
      </ul>
      {nightCount > limit && (
        <button type="button" class="button history-more" onClick={() => setLimit(limit + PAGE)}>
          {t.showEarlier}
        </button>
      )}
      {game && <GameDialog archive={archive} chosen={game} onClose={() => setGame(null)} />}
      {edited && <NightDialog archive={archive} night={edited} labels={labels} onClose={() => setEdited(null)} />}
    </>
  );
}

function NightHeading({ night, hasRivals, onEdit }: { night: ListedNight; hasRivals: boolean; onEdit(): void }): VNode {
  const { date, label, rules } = night;
  const t = words(historyText);
  return (
    <div class="history-night-head">
      <div class="row">
        <h2>{dayName(date)}</h2>
        {label && <bdi class="history-tag">{label}</bdi>}
        {(rules.noTap || rules.scoring === "current-frame") && (
          <span class="history-tag rules">{rulesName(rules)}</span>
        )}
        {hasRivals && <span class="history-tag rules">{words(keepingText).twoVersions}</span>}
      </div>
      <a class="icon-button history-recap" href={href("recap", night.id)} aria-label={t.recapOf(dayName(date))}>
        <ClipboardList />
      </a>
      <button type="button" class="icon-button history-edit" aria-label={t.editNight(dayName(date))} onClick={onEdit}>
        <Pencil />
      </button>
    </div>
  );
}

function Series(props: { night: ListedNight; series: ListedSeries; onChoose(chosen: ChosenGame): void }): VNode {
  const t = words(historyText);
  const { night, series, onChoose } = props;
  const name = seriesName(series);
  return (
    <div class="history-series">
      <p>
        <strong>{name}</strong>
        {series.total !== null && <span class="muted small">{t.seriesTotal(series.total)}</span>}
      </p>
      <div>
        {series.games.map((game) => (
          <button
            key={game.place.game}
            type="button"
            class={`history-score ${game.state}`}
            onClick={() => onChoose({ night, series, game })}
          >
            <span class="visually-hidden">{t.gameOf(game.place.game + 1, name)} </span>
            {digits(game.score)}
            {game.state !== "finished" && <small> {t.states[game.state]}</small>}
          </button>
        ))}
      </div>
    </div>
  );
}
