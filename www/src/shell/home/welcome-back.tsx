// What the home screen adds for someone who has been here before. None of it moves a button when it arrives.

import "./welcome-back.css";
import { TrendingDown, TrendingUp } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { isolate } from "../../../../js/catalogue.ts";
import { chosenMe } from "../../bowling/card/me.ts";
import { useArchive } from "../../bowling/history/use-archive.ts";
import { addressOf, WHOLE_HISTORY } from "../../bowling/history/view.ts";
import type { Form } from "../../common/app-rules/rules.ts";
import { digits, formatDate, formatList, words } from "../../common/language/language.ts";
import { signed } from "../../common/language/signed.ts";
import { href } from "../../common/route.ts";
import { useEntries } from "../../common/storage/use-entry.ts";
import { welcomeText } from "./welcome-words.ts";

const MOST_SCORES = 4;

export function BowlerForm(): VNode | null {
  const t = words(welcomeText);
  const archive = useArchive();
  const form = useMemo(() => archive !== "unread" && archive?.history.form(chosenMe.get() || null), [archive]);
  if (!form) return null;
  const { name, average, change, recentGames, last } = form;
  const view = { ...WHOLE_HISTORY, bowler: name };
  return (
    <div class="home-form">
      <a href={addressOf({ ...view, tab: "statistics" })}>
        <span>{name ? t.averageOf(isolate(name)) : t.average}</span>
        <strong>{digits(average)}</strong>
        <span>
          {change !== null && change !== 0 && (change > 0 ? <TrendingUp /> : <TrendingDown />)}{" "}
          {change === null ? t.fromGames(form.games) : t.change(signed(change), recentGames)}
        </span>
        <Trend {...form} />
      </a>
      <a href={last.night === null ? addressOf(view) : href("recap", last.night)}>
        <span>{last.scores.length > 1 ? t.lastSeries : t.lastGame}</span>
        <strong>{digits(last.total)}</strong>
        <span>
          {last.date && formatDate(last.date, { month: "short", day: "numeric" })}{" "}
          <bdi class="home-label">{last.label}</bdi>
        </span>
        {last.scores.length > 1 && last.scores.length <= MOST_SCORES && (
          <span class="home-scores">{last.scores.map((score) => isolate(digits(score))).join(" + ")}</span>
        )}
      </a>
    </div>
  );
}

function Trend({ trend }: Form): VNode | null {
  const [low, high] = [Math.min(...trend), Math.max(...trend)];
  if (trend.length < 2) return null;
  const points = trend.map((average, game) => `${game},${high - average}`);
  return (
    <svg
      class="home-trend"
      viewBox={`0 -1 ${trend.length - 1} ${high - low + 2}`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <polyline points={points.join(" ")} />
    </svg>
  );
}

/** The names of those that are kept on this device, the latest first, or else `otherwise`. */
export function KeptLeagues({ otherwise }: { otherwise: string }): VNode {
  const names = (useEntries("season") ?? []).map(({ data }) =>
    String(Object(Object(data).season).name || words(welcomeText).league),
  );
  return names.length > 0 ? (
    <b class="home-kept">{formatList([...new Set(names)].map(isolate))}</b>
  ) : (
    <span>{otherwise}</span>
  );
}
