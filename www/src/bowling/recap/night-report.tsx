import "./recap.css";
import { Flame, Image, Medal, Printer, Share2, Sparkles, Star, TrendingUp, Trophy } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { isolate } from "../../../../js/catalogue.ts";
import { type ReportCard, reportOf } from "../../../../js/night/report.ts";
import type { Highlights, Link, Recap } from "../../common/app-rules/rules.ts";
import { words } from "../../common/language/language.ts";
import { ShareDialog } from "../../common/share/share-dialog.tsx";
import { Credits, Strip } from "../card/strip.tsx";
import { FiguresOfOne, FiguresOfSeveral, Missed } from "./figures.tsx";
import { savePicture, seriesAlone } from "./picture.ts";
import { storyOf } from "./story.ts";
import { Tables } from "./tables.tsx";
import { reportWording } from "./wording.ts";
import { recapText } from "./words.ts";

interface Props {
  link(): Link;
  recap: Recap;
  highlights: Highlights;
  /** What else can be done with the night. */
  children: ComponentChildren;
}

const FEAT_ICONS = {
  bestSeries: Medal,
  bestGame: Medal,
  highGame: Star,
  overAverage: TrendingUp,
  cleanGames: Sparkles,
  strikeRun: Flame,
};

/** A whole night, with the ways to pass it on. */
export function NightReport({ link, recap, highlights, children }: Props): VNode {
  const t = words(recapText);
  const report = reportOf(recap, reportWording());
  const story = storyOf(recap, highlights);
  const { score } = story;
  // A lone bowler's tiles have these figures.
  const feats = story.feats.filter(({ kind }) => !score || (kind !== "overAverage" && kind !== "strikeRun"));
  const { bowlers } = highlights;
  const lone = score && bowlers[0];
  const [isSharing, setSharing] = useState(false);
  return (
    <>
      <div class="stack recap-story">
        <header class="recap-head">
          <h2>
            <bdi>{report.title}</bdi>
          </h2>
          <p class="small">{report.facts.join(" · ")}</p>
          {score && (
            <p class="recap-score">
              <bdi>{score.name}</bdi> <strong>{score.total}</strong> {score.games}
            </p>
          )}
          {report.result && recap.isDecided && <Trophy />}
          {report.result && <p class={recap.isDecided ? "recap-result" : undefined}>{report.result}</p>}
        </header>
        {feats.length > 0 && (
          <ul class="recap-feats plain-list" aria-label={t.highlights}>
            {feats.map(({ kind, name, text }) => {
              const Icon = FEAT_ICONS[kind];
              return (
                <li key={kind + name} class={Icon === Medal ? "is-record" : undefined}>
                  <Icon />
                  <p>
                    {name && <bdi>{name}</bdi>} {text}
                  </p>
                </li>
              );
            })}
          </ul>
        )}
        {lone && <FiguresOfOne bowler={lone} />}
        {(!score || recap.hasHandicaps) && <Tables tables={report.tables} />}
        <div class="recap-actions screen-only">
          <button type="button" class="button" onClick={() => setSharing(true)}>
            <Share2 /> {t.share}
          </button>
          <button
            type="button"
            class="button"
            onClick={() =>
              savePicture(
                { ...report, result: recap.isDecided ? report.result : "", tables: seriesAlone(report.tables) },
                story,
              )
            }
          >
            <Image /> {t.picture}
          </button>
          <button type="button" class="button" onClick={() => print()}>
            <Printer /> {t.print}
          </button>
          {children}
        </div>
      </div>
      <div class="stack recap-detail">
        {!lone && <FiguresOfSeveral bowlers={bowlers} names={recap.names} />}
        <Missed bowlers={bowlers} names={recap.names} />
        {report.games.map(({ title, cards }) => (
          <section key={title} class="recap-game">
            <h2>{title}</h2>
            {cards.map((card, place) => (
              <CardStrip key={place} {...card} />
            ))}
          </section>
        ))}
      </div>
      {isSharing && <ShareDialog link={link()} onClose={() => setSharing(false)} />}
    </>
  );
}

function CardStrip({ name, notes, score, frames, length, credits }: ReportCard): VNode {
  return (
    <div class="recap-card">
      <p>
        <bdi>{name}</bdi>
        <span class="muted small">{notes.map(isolate).join(" · ")}</span>
        <strong>{score}</strong>
      </p>
      <Strip frames={frames} length={length} />
      {credits.length > 0 && <Credits names={credits} length={length} />}
    </div>
  );
}
