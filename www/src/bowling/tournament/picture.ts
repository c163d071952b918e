import type { Row, ScoreTable } from "../../../../js/night/score-tables.ts";
import type { Board, TournamentView } from "../../common/app-rules/rules.ts";
import { digits, words } from "../../common/language/language.ts";
import { savePicture } from "../recap/picture.ts";
import { noteOn } from "./board.tsx";
import { factsOf, finalPlaces, perGame, placeText, titlesOf } from "./wording.ts";
import { tournamentName, tournamentText } from "./words.ts";

/** A longer picture cannot be read in a feed. */
const MOST_ROWS = 24;

/** The winners, the final's places, and the top of the board that is shown. */
export function saveResultsPicture(view: TournamentView, name: string, board: Board): void {
  const t = words(tournamentText);
  const row = (rank: string, text: string, ...cells: string[]): Row => ({
    name: { rank, text },
    kind: "bowler",
    cells: cells.map((text) => ({ text })),
  });
  const table = (text: string, columns: string[], rows: Row[], note?: string): ScoreTable[] =>
    rows.length > 0 ? [{ columns, groups: [{ team: { text, note, place: 0 }, rows: rows.slice(0, MOST_ROWS) }] }] : [];
  const placed = board.rows.filter(({ place }) => place !== null);
  const leaders = placed.map((own) =>
    row(placeText(own), own.name, ...(board.isEven ? [] : [perGame(own)]), digits(own.total)),
  );
  const [result = "", ...titles] = titlesOf(view).map((title) => title.join(": "));
  savePicture({
    title: tournamentName(view.settings.name),
    facts: [...factsOf(view), noteOn(view, { ...board, cutAfter: null })].concat(titles).filter(Boolean),
    result,
    tables: [
      ...table(
        t.labels.final,
        [],
        finalPlaces(view).map(([place, name]) => row(place, name)),
      ),
      ...table(
        view.draw && board === view.board ? t.qualifying : name,
        [...(board.isEven ? [] : [t.columns.average]), t.columns.total],
        leaders,
        placed.length > MOST_ROWS ? t.top(MOST_ROWS, placed.length) : "",
      ),
    ],
    games: [],
    fileName: "results",
  });
}
