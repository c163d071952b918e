import { isolate } from "../../../../js/catalogue.ts";
import type { Report, ReportCard } from "../../../../js/night/report.ts";
import type { Cell, Row, ScoreTable } from "../../../../js/night/score-tables.ts";
import { digits, language, words } from "../../common/language/language.ts";
import { download } from "../../common/ui/download.ts";
import { appText } from "../../common/ui/words.ts";
import { FRAME_NUMBERS } from "../card/strip.tsx";

// A picture is for sending on, so it keeps to the light colours whatever the theme.
const INKS = { ink: "#1e2723", soft: "#555e58", line: "#857c6a", best: "#146349", bad: "#b02a22" };
const FILLS = { page: "#f6f1e7", paper: "#fffdf8", won: "#ffefbf", teams: ["#d9eee2", "#deeafb"] };
const MARGIN = 24;
/** The side of a ball's box. A card is two boxes wide for each frame, and one more for the tenth. */
const BOX = 32;
const WIDTH = 21 * BOX;
const COLUMN = 78;
/** An iPhone draws no larger canvas. */
const MOST_PIXELS = 16_000_000;
/** A messenger shrinks a picture by its longer side, so past this height it grows sideways too. */
const PHONE_HEIGHT = 1400;
/** With more cards than this, the scale that fits them all would make the tables unreadable. */
const MOST_CARDS = 100;

type Context = CanvasRenderingContext2D;
/** A stripe across the picture. */
type Band = [height: number, draw?: (context: Context) => void];

export function savePicture({ title, facts, result, tables, games, fileName }: Report): void {
  const showsCards = games.flatMap(({ cards }) => cards).length <= MOST_CARDS;
  const heading = [
    line(44, isolate(title), words(appText).name, "700 26px"),
    line(28, facts.join(" · "), "", "400 17px"),
    ...(result ? [line(44, result, "", "700 22px")] : []),
  ];
  const gameBands = ({ title, cards }: Report["games"][0]): Band[] => [
    [12],
    line(32, title, "", "700 22px"),
    ...cards.flatMap(cardBands),
  ];
  const columns = inColumns([[...heading, ...tables.flatMap(tableBands)], ...(showsCards ? games : []).map(gameBands)]);
  const width = columns.length * (WIDTH + 2 * MARGIN);
  const height = Math.max(...columns.map(heightOf)) + 1.5 * MARGIN;
  const scale = Math.min(2, Math.sqrt(MOST_PIXELS / (width * height)));
  const canvas = Object.assign(document.createElement("canvas"), { width: width * scale, height: height * scale });
  const context = canvas.getContext("2d");
  if (context === null) return;
  fill(context, FILLS.page, 0, canvas.width, canvas.height);
  context.direction = language() === "fa" ? "rtl" : "ltr";
  for (const [column, bands] of (context.direction === "rtl" ? columns.toReversed() : columns).entries()) {
    context.setTransform(scale, 0, 0, scale, (column * (WIDTH + 2 * MARGIN) + MARGIN) * scale, (MARGIN / 2) * scale);
    for (const [band, draw] of bands) {
      draw?.(context);
      context.translate(0, band);
    }
  }
  canvas.toBlob((picture) => picture && download(`${fileName}.png`, picture));
}

function heightOf(bands: Band[]): number {
  return bands.reduce((sum, [band]) => sum + band, 0);
}

/** Sets blocks side by side where one column would be too long, and splits none. */
function inColumns(blocks: Band[][]): Band[][] {
  const room = Math.max(PHONE_HEIGHT, Math.sqrt(heightOf(blocks.flat()) * WIDTH));
  const columns: Band[][] = [];
  for (const block of blocks) {
    const last = columns.at(-1);
    if (last && heightOf([...last, ...block]) <= room) last.push(...block);
    else columns.push([...block]);
  }
  return columns;
}

/** A text at each end of a line. */
function line(height: number, first: string, last: string, font: string, background?: string): Band {
  const inset = background ? 8 : 0;
  const draw = (context: Context): void => {
    if (background) fill(context, background, 0, WIDTH, height);
    const room = WIDTH * (last ? 0.72 : 1);
    write(context, first, along(context, inset), height / 2 + 1, { font, align: "start", room });
    write(context, last, along(context, WIDTH - inset), height / 2 + 1, {
      font: "700 18px",
      align: "end",
      ink: INKS.best,
    });
  };
  return [height, draw];
}

function tableBands({ columns, groups }: ScoreTable): Band[] {
  const head: Row = { name: { text: "" }, kind: "part", cells: columns.map((text) => ({ text })) };
  const groupBands = groups.flatMap(({ team, rows }) => [
    ...(team ? [line(38, marked(team), team.note ?? "", "700 20px", FILLS.teams[team.place % 2])] : []),
    ...rows.map(rowBand),
  ]);
  return [[12], rowBand(head), ...groupBands];
}

function rowBand({ name, kind, cells }: Row): Band {
  const height = [name, ...cells].some(({ note }) => note) ? 46 : 32;
  const style = { font: kind === "total" ? "700 18px" : "400 18px", ink: kind === "part" ? INKS.soft : INKS.ink };
  const draw = (context: Context): void => {
    const put = (cell: Cell, x: number, align: CanvasTextAlign, room: number): void => {
      write(context, marked(cell), along(context, x), 17, { ...style, align, room });
      write(context, cell.note ?? "", along(context, x), 36, { font: "400 13px", ink: INKS.soft, align, room });
    };
    fill(context, FILLS.paper, 0, WIDTH, height - 1);
    put(name, 8, "start", WIDTH - cells.length * COLUMN - 12);
    for (const [column, cell] of cells.entries()) {
      const end = WIDTH - (cells.length - 1 - column) * COLUMN;
      if (cell.hasWon) fill(context, FILLS.won, along(context, end - COLUMN / 2) - COLUMN / 2, COLUMN, height - 1);
      put(cell, end - 8, "end", COLUMN - 12);
    }
  };
  return [height, draw];
}

function cardBands({ name, notes, score, frames, credits }: ReportCard): Band[] {
  const draw = (context: Context): void => {
    fill(context, FILLS.paper, 0, WIDTH, 2.25 * BOX);
    for (const number of FRAME_NUMBERS) {
      const [frame, left, width] = [frames[number - 1], (number - 1) * 2 * BOX, (number === 10 ? 3 : 2) * BOX];
      context.strokeStyle = INKS.line;
      context.strokeRect(left, 0, width, 2.25 * BOX);
      for (const [ball, { mark, split }] of frame?.balls.entries() ?? []) {
        drawMark(context, mark, split, left + (width * (ball + 0.5)) / (frame?.balls.length ?? 1));
      }
      write(context, digits(frame?.running ?? ""), left + width / 2, 1.6 * BOX, { font: "700 24px" });
      write(context, credits[number - 1] ?? "", left + width / 2, 2.6 * BOX, { font: "400 13px", room: width - 4 });
    }
  };
  const heading = line(36, [name, ...notes].map(isolate).join(" · "), score, "400 18px");
  return [heading, [(credits.length > 0 ? 3 : 2.4) * BOX, draw]];
}

function drawMark(context: Context, mark: string, split: boolean, x: number): void {
  const ink = split || mark === "F" ? INKS.bad : "X/".includes(mark) ? INKS.best : INKS.ink;
  write(context, digits(mark), x, BOX * 0.6, { font: "700 19px", ink });
  if (!split) return;
  context.strokeStyle = ink;
  context.beginPath();
  context.arc(x, BOX * 0.57, BOX * 0.4, 0, 2 * Math.PI);
  context.stroke();
}

function marked({ text, hasWon }: Cell): string {
  return hasWon ? `★ ${isolate(text)}` : text;
}

/** A distance from the side where lines of text begin. */
function along(context: Context, distance: number): number {
  return context.direction === "rtl" ? WIDTH - distance : distance;
}

function fill(context: Context, colour: string, left: number, width: number, height: number): void {
  context.fillStyle = colour;
  context.fillRect(left, 0, width, height);
}

interface Style {
  font: string;
  ink?: string;
  align?: CanvasTextAlign;
  room?: number;
}

function write(context: Context, text: string, x: number, y: number, style: Style): void {
  context.font = `${style.font} ${getComputedStyle(document.body).fontFamily}`;
  context.fillStyle = style.ink ?? INKS.ink;
  context.textAlign = style.align ?? "center";
  context.textBaseline = "middle";
  context.fillText(text, x, y, style.room ?? WIDTH);
}
