// A picture's tables and cards.

import { isolate } from "../../../../js/catalogue.ts";
import type { ReportCard } from "../../../../js/night/report.ts";
import type { Cell, Row, ScoreTable } from "../../../../js/night/score-tables.ts";
import { digits } from "../../common/language/language.ts";
import { along, type Band, BOX, type Context, FILLS, fill, INKS, WIDTH, write } from "./canvas.ts";

const COLUMN = 84;
const INSET = 14;

/** A text at each end of a line. */
function line(height: number, first: string, last: string, background?: string): Band {
  const [inset, ink] = background ? [INSET, INKS.ink] : [0, INKS.light];
  const draw = (context: Context): void => {
    if (background) fill(context, background, 0, WIDTH, height);
    const style = { font: "700 22px", ink };
    write(context, first, along(context, inset), height / 2 + 1, {
      ...style,
      align: "start",
      room: WIDTH * (last ? 0.7 : 0.95),
    });
    write(context, last, along(context, WIDTH - inset), height / 2 + 1, { ...style, align: "end" });
  };
  return [height, draw];
}

export function tableBands({ columns, groups }: ScoreTable): Band[] {
  const head: Row = { name: { text: "" }, kind: "part", cells: columns.map((text) => ({ text })) };
  const groupBands = groups.flatMap(({ team, rows }) => [
    ...(team ? [line(44, marked(team), team.note ?? "", FILLS.teams[team.place % 2])] : []),
    ...rows.map(rowBand),
  ]);
  return [[20], ...(columns.length > 0 ? [rowBand(head)] : []), ...groupBands];
}

function rowBand({ name, kind, cells }: Row): Band {
  const height = [name, ...cells].some(({ note }) => note) ? 54 : 40;
  const font = { total: "700 22px", bowler: "500 22px", part: "400 18px" }[kind];
  const style = { font, ink: kind === "part" ? INKS.soft : INKS.ink };
  const draw = (context: Context): void => {
    const put = (cell: Cell, x: number, align: CanvasTextAlign, room: number): void => {
      write(context, marked(cell), along(context, x), 21, { ...style, align, room });
      write(context, cell.note ?? "", along(context, x), 42, { font: "400 14px", ink: INKS.soft, align, room });
    };
    fill(context, FILLS.paper, 0, WIDTH, height + 0.5);
    put(name, INSET, "start", WIDTH - cells.length * COLUMN - INSET);
    for (const [column, cell] of cells.entries()) {
      const end = WIDTH - (cells.length - 1 - column) * COLUMN;
      if (cell.hasWon) fill(context, FILLS.won, along(context, end - COLUMN / 2) - COLUMN / 2, COLUMN, height);
      put(cell, end - INSET, "end", COLUMN - INSET - 4);
    }
  };
  return [height, draw];
}

export function cardBands(heading: string, { score, frames, length, credits }: ReportCard): Band[] {
  const box = WIDTH / (2 * length + 1);
  const draw = (context: Context): void => {
    fill(context, FILLS.paper, 0, WIDTH, 2.25 * BOX);
    for (let index = 0; index < length; index++) {
      const [frame, left, width] = [frames[index], index * 2 * box, (index === length - 1 ? 3 : 2) * box];
      context.strokeStyle = INKS.line;
      context.strokeRect(left, 0, width, 2.25 * BOX);
      for (const [ball, { mark, split }] of frame?.balls.entries() ?? []) {
        drawMark(context, mark, split, left + (width * (ball + 0.5)) / (frame?.balls.length ?? 1));
      }
      write(context, digits(frame?.running ?? ""), left + width / 2, 1.6 * BOX, { font: "700 24px" });
      write(context, credits[index] ?? "", left + width / 2, 2.6 * BOX, {
        font: "400 13px",
        ink: INKS.light,
        room: width - 4,
      });
    }
  };
  return [line(40, heading, score), [(credits.length > 0 ? 3 : 2.3) * BOX, draw]];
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

function marked({ rank, text, hasWon }: Cell): string {
  const before = rank ?? (hasWon && "★");
  return before ? `${before}\u2002${isolate(text)}` : text;
}
