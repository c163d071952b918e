import "./night-list.css";
import { ClipboardList, Pencil } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { isolate } from "../../../../js/catalogue.ts";
import type { HistoryCatalogue, ListedNight, ListedSeries } from "../../common/app-rules/rules.ts";
import { digits, formatList, words } from "../../common/language/language.ts";
import { go, href } from "../../common/route.ts";
import { heldEntry } from "../../common/storage/memory.ts";
import { recoveryText } from "../../common/ui/recovery-words.ts";
import { sayRules } from "../card/night-words.ts";
import type { Archive } from "./archive.ts";
import { bookmark, dropBookmark, keepBookmark } from "./bookmark.ts";
import { detailsText } from "./details-words.ts";
import { type ChosenGame, GameDialog } from "./dialogs/game-dialog.tsx";
import { NightDialog } from "./dialogs/night-dialog.tsx";
import { addressOf, filterOf, type View } from "./view.ts";
import { dayName, rulesName, seriesName, settingName } from "./wording.ts";
import { historyText } from "./words.ts";

const PAGE = 24;

interface Props {
  archive: Archive;
  catalogue: HistoryCatalogue;
  /** The list starts afresh, by its key, when the filter changes. */
  view: View;
}

export function NightList({ archive, catalogue, view }: Props): VNode {
  const t = words(historyText);
  const [left] = useState(() => [bookmark()].find((saved) => saved && addressOf(saved.view) === addressOf(view)));
  const firstLimit = left?.limit ?? PAGE;
  const [limit, setLimit] = useState(firstLimit);
  const [game, setGame] = useState<ChosenGame | null>(null);
  const [edited, setEdited] = useState<ListedNight | null>(null);
  const { nights, nightCount } = useMemo(() => archive.history.list(filterOf(view), limit), [archive, limit]);
  const list = useRef<HTMLUListElement>(null);
  const itemOf = (id: string): Element | undefined =>
    list.current?.children[nights.findIndex((night) => night.id === id)];
  const markPlace = (night: string): void =>
    keepBookmark({ view, limit, night, top: itemOf(night)?.getBoundingClientRect().top ?? 0, scrolled: scrollY });
  const openLeague = (night: ListedNight): void => {
    markPlace(night.id);
    if (!night.league) return;
    const { season, week } = night.league;
    go(week === null ? href("tournament", season, "scores") : href("season", season, "week", week + 1));
  };

  useLayoutEffect(() => {
    if (limit > firstLimit) list.current?.children[limit - PAGE]?.querySelector("button")?.focus();
  }, [limit]);
  useLayoutEffect(() => {
    dropBookmark();
    if (!left) return;
    const item = itemOf(left.night);
    scrollTo(0, item ? scrollY + item.getBoundingClientRect().top - left.top : left.scrolled);
    item?.querySelector<HTMLElement>(".history-score")?.focus({ preventScroll: true });
  }, []);

  return (
    <>
      <ul ref={list} class="plain-list history-nights">
        {nights.map((night) => (
          <li key={night.id} class="panel history-night">
            <NightHeading
              night={night}
              hasConflict={Boolean(heldEntry(night.id)?.conflicts)}
              onEdit={() => (night.league ? openLeague(night) : setEdited(night))}
              onLeave={() => markPlace(night.id)}
            />
            {settingName(night.details) && <p class="muted small history-setting">{settingName(night.details)}</p>}
            {night.bowlers.map((series) => (
              <Series
                key={JSON.stringify(series.games[0]?.place)}
                night={night}
                series={series}
                onChoose={night.league ? () => openLeague(night) : setGame}
              />
            ))}
            {night.details.note && (
              <p class="small history-note" dir="auto" translate={false}>
                {night.details.note}
              </p>
            )}
          </li>
        ))}
      </ul>
      {nightCount > limit && (
        <button type="button" class="button history-more" onClick={() => setLimit(limit + PAGE)}>
          {t.showEarlier}
        </button>
      )}
      {game && (
        <GameDialog
          chosen={game}
          balls={catalogue.balls}
          onLeave={() => markPlace(game.night.id)}
          onClose={() => setGame(null)}
        />
      )}
      {edited && (
        <NightDialog
          night={edited}
          catalogue={catalogue}
          onLeave={() => markPlace(edited.id)}
          onClose={() => setEdited(null)}
        />
      )}
    </>
  );
}

interface HeadingProps {
  night: ListedNight;
  hasConflict: boolean;
  onEdit(): void;
  onLeave(): void;
}

function NightHeading({ night, hasConflict, onEdit, onLeave }: HeadingProps): VNode {
  const { date, label, rules } = night;
  const t = words(historyText);
  return (
    <div class="history-night-head">
      <div class="row">
        <h2>{dayName(date)}</h2>
        {label && <bdi class="history-tag">{label}</bdi>}
        {sayRules(rules).length > 0 && <span class="history-tag rules">{rulesName(rules)}</span>}
        {night.league && (
          <span class="history-tag rules">{night.league.week === null ? t.fromTournament : t.fromLeague}</span>
        )}
        {hasConflict && <span class="history-tag rules">{words(recoveryText).toSettle}</span>}
      </div>
      {night.league === null && (
        <a
          class="icon-button history-recap"
          href={href("recap", night.id)}
          aria-label={t.recapOf(dayName(date))}
          onClick={onLeave}
        >
          <ClipboardList />
        </a>
      )}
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
  const balls = [...new Set(series.games.flatMap(({ ball }) => (ball ? isolate(ball) : [])))];
  return (
    <div class="history-series">
      <p>
        <strong>{name}</strong>
        {series.total !== null && (
          <span class="muted small">{(series.isPart ? t.partOfSeries : t.seriesTotal)(series.total)}</span>
        )}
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
      {balls.length > 0 && <span class="muted small">{words(detailsText).withBall(formatList(balls))}</span>}
    </div>
  );
}
