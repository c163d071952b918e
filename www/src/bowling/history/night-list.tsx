import "./night-list.css";
import { ClipboardList, Pencil } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { isolate } from "../../../../js/catalogue.ts";
import type { HistoryCatalogue, ListedNight, ListedSeries } from "../../common/app-rules/rules.ts";
import { digits, formatList, words } from "../../common/language/language.ts";
import { href } from "../../common/route.ts";
import { recoveryText } from "../../common/ui/recovery-words.ts";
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
              hasRivals={archive.entries.get(night.id)?.rivals !== undefined}
              onEdit={() => setEdited(night)}
              onLeave={() => markPlace(night.id)}
            />
            {settingName(night.details) && <p class="muted small history-setting">{settingName(night.details)}</p>}
            {night.bowlers.map((series) => (
              <Series key={JSON.stringify(series.games[0]?.place)} night={night} series={series} onChoose={setGame} />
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
          archive={archive}
          chosen={game}
          balls={catalogue.balls}
          onLeave={() => markPlace(game.night.id)}
          onClose={() => setGame(null)}
        />
      )}
      {edited && (
        <NightDialog
          archive={archive}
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
  hasRivals: boolean;
  onEdit(): void;
  onLeave(): void;
}

function NightHeading({ night, hasRivals, onEdit, onLeave }: HeadingProps): VNode {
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
        {hasRivals && <span class="history-tag rules">{words(recoveryText).twoVersions}</span>}
      </div>
      <a
        class="icon-button history-recap"
        href={href("recap", night.id)}
        aria-label={t.recapOf(dayName(date))}
        onClick={onLeave}
      >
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
