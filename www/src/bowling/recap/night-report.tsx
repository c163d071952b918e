import "./recap.css";
import { Image, Printer, Share2 } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { isolate } from "../../../../js/catalogue.ts";
import { type ReportCard, reportOf } from "../../../../js/night/report.ts";
import type { Link, Recap } from "../../common/app-rules/rules.ts";
import { words } from "../../common/language/language.ts";
import { ShareDialog } from "../../common/share/share-dialog.tsx";
import { Credits, Strip } from "../card/strip.tsx";
import { savePicture } from "./picture.ts";
import { Tables } from "./tables.tsx";
import { reportWording } from "./wording.ts";
import { recapText } from "./words.ts";

interface Props {
  link(): Link;
  recap: Recap;
  /** What else can be done with the night. */
  children: ComponentChildren;
}

/** A whole night, with the ways to pass it on. */
export function NightReport({ link, recap, children }: Props): VNode {
  const t = words(recapText);
  const report = reportOf(recap, reportWording());
  const [isSharing, setSharing] = useState(false);
  return (
    <>
      <header class="recap-head">
        <h2>
          <bdi>{report.title}</bdi>
        </h2>
        <p class="muted">{report.facts.join(" · ")}</p>
        {report.result && <p class={recap.isDecided ? "recap-result" : "muted"}>{report.result}</p>}
      </header>
      <div class="recap-actions screen-only">
        <button type="button" class="button" onClick={() => setSharing(true)}>
          <Share2 /> {t.share}
        </button>
        <button type="button" class="button" onClick={() => savePicture(report)}>
          <Image /> {t.picture}
        </button>
        <button type="button" class="button" onClick={() => print()}>
          <Printer /> {t.print}
        </button>
        {children}
      </div>
      <Tables tables={report.tables} />
      {report.games.map(({ title, cards }) => (
        <section key={title} class="recap-game">
          <h2>{title}</h2>
          {cards.map((card, place) => (
            <CardStrip key={place} {...card} />
          ))}
        </section>
      ))}
      {isSharing && <ShareDialog link={link()} onClose={() => setSharing(false)} />}
    </>
  );
}

function CardStrip({ name, notes, score, frames, credits }: ReportCard): VNode {
  return (
    <div class="recap-card">
      <p>
        <bdi>{name}</bdi>
        <span class="muted small">{notes.map(isolate).join(" · ")}</span>
        <strong>{score}</strong>
      </p>
      <Strip frames={frames} />
      {credits.length > 0 && <Credits names={credits} />}
    </div>
  );
}
