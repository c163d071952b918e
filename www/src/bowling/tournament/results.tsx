import { FileSpreadsheet, Image, Printer, Share2, Trophy, Tv } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { isolate } from "../../../../js/catalogue.ts";
import { publishTournament, type TournamentView, tournamentCsv } from "../../common/app-rules/rules.ts";
import { words } from "../../common/language/language.ts";
import { ShareDialog } from "../../common/share/share-dialog.tsx";
import { download } from "../../common/ui/download.ts";
import { Select } from "../../common/ui/select.tsx";
import { BoardTable, boardsOf, noteOn } from "./board.tsx";
import { saveResultsPicture } from "./picture.ts";
import type { Shown } from "./use-tournament.ts";
import { factsOf, finalPlaces, titlesOf } from "./wording.ts";
import { tournamentName, tournamentText } from "./words.ts";

interface Props {
  shown: Shown;
  television: string;
  /** What comes between the winners and the board. */
  children?: ComponentChildren;
}

export function Results({ shown: { text, lanes, view }, television, children }: Props): VNode {
  const t = words(tournamentText);
  const boards = boardsOf(view);
  const [chosen, choose] = useState(0);
  const [name, board] = boards[chosen] ?? [t.everyone, view.board];
  const [isSharing, setSharing] = useState(false);
  const places = finalPlaces(view);
  const saveCsv = (): unknown => download("results.csv", new Blob([tournamentCsv(text, lanes)], { type: "text/csv" }));
  return (
    <>
      <PrintedHeading view={view} />
      <Titles view={view} />
      {places.length > 0 && (
        <ol class="tournament-places plain-list" aria-label={t.labels.final}>
          {places.map(([place, name]) => (
            <li key={name}>
              <b>{place}</b> <bdi>{name}</bdi>
            </li>
          ))}
        </ol>
      )}
      {children}
      <section class="panel stack tournament-results">
        <div class="tournament-head">
          <h2>{chosen > 0 ? isolate(name) : view.draw ? t.qualifying : t.tabs.board}</h2>
          {boards.length > 1 && (
            <Select
              class="screen-only"
              label={t.show}
              options={boards.map(([name], place) => [place, isolate(name)])}
              value={chosen}
              onChange={choose}
            />
          )}
        </div>
        <p class={board.isEven ? "muted small" : "offer small"}>{noteOn(view, board)}</p>
        <BoardTable view={view} board={board} />
      </section>
      <div class="row screen-only">
        <button type="button" class="button primary" onClick={() => setSharing(true)}>
          <Share2 /> {t.share}
        </button>
        <a class="button" href={television}>
          <Tv /> {t.television}
        </a>
        <button type="button" class="button" onClick={() => saveResultsPicture(view, name, board)}>
          <Image /> {t.picture}
        </button>
        <button type="button" class="button" onClick={() => print()}>
          <Printer /> {t.print}
        </button>
        <button type="button" class="button" onClick={saveCsv}>
          <FileSpreadsheet /> {t.csv}
        </button>
      </div>
      {isSharing && (
        <ShareDialog link={{ tournament: publishTournament(text, lanes) }} onClose={() => setSharing(false)} />
      )}
    </>
  );
}

export function Titles({ view }: { view: TournamentView }): VNode | null {
  const titles = titlesOf(view);
  return titles.length === 0 ? null : (
    <div class="tournament-titles" role="status">
      <Trophy />
      {titles.map(([title, names]) => (
        <p key={title}>
          {title} <strong>{names}</strong>
        </p>
      ))}
    </div>
  );
}

export function PrintedHeading({ view }: { view: TournamentView }): VNode {
  return (
    <p class="tournament-printed">
      <b>{isolate(tournamentName(view.settings.name))}</b> {factsOf(view).join(" – ")}
    </p>
  );
}
