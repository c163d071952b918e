import { isolate } from "../../../../js/catalogue.ts";
import type { Report } from "../../../../js/night/report.ts";
import type { ScoreTable } from "../../../../js/night/score-tables.ts";
import { language, words } from "../../common/language/language.ts";
import { download } from "../../common/ui/download.ts";
import { appText } from "../../common/ui/words.ts";
import { PIN_OUTLINE } from "../card/pin-outline.ts";
import { type Band, type Context, FILLS, fill, fontOf, heightOf, INKS, WIDTH, write } from "./canvas.ts";
import { cardBands, tableBands } from "./picture-scores.ts";
import type { Story } from "./story.ts";

const MARGIN = 24;
const FULL_WIDTH = WIDTH + 2 * MARGIN;
/** 1080 pixels wide, which is what feeds show. */
const SCALE = 1.5;
/** A feed shows more small print no better than none. */
const MOST_CARDS = 4;
const MOST_FEATS = 3;

/** A poster: the result, what was notable, and the scores. It is square, or as much taller as they need. */
export function savePicture(report: Report, { score, feats }: Story = { feats: [] }): void {
  const context = document.createElement("canvas").getContext("2d");
  if (context === null) return;
  const { title, facts, result, tables, games, fileName } = report;
  const text = (said: string, size: number, weight = 400, ink = INKS.light): Band[] =>
    centred(context, said, `${weight} ${size}px`, size * (size > 100 ? 1.1 : 1.35), ink);
  const cards = games.flatMap(({ title, cards }) =>
    cards.map((card) =>
      cardBands([title, ...(score ? [] : [card.name, ...card.notes])].map(isolate).join(" · "), card),
    ),
  );
  const bands: Band[] = [
    [84, drawPins],
    ...text(title, 30, 700),
    ...text(facts.join(" · "), 19),
    [16],
    ...(score
      ? [...text(score.name, 34, 700), ...text(score.total, 150, 800, INKS.gold), ...text(score.games, 28)]
      : text(result, 46, 800, INKS.gold)),
    [12],
    ...feats
      .slice(0, MOST_FEATS)
      .flatMap(({ name, text: feat }) => text(`★ ${name && `${isolate(name)} – `}${feat}`, 23, 600)),
    ...(score ? [] : tables).flatMap(tableBands),
    ...(cards.length <= MOST_CARDS ? [[8] as Band, ...cards.flat()] : []),
  ];
  const height = Math.max(FULL_WIDTH, heightOf(bands) + 4 * MARGIN);
  Object.assign(context.canvas, { width: FULL_WIDTH * SCALE, height: height * SCALE });
  context.direction = language() === "fa" ? "rtl" : "ltr";
  context.scale(SCALE, SCALE);
  const glow = context.createRadialGradient(FULL_WIDTH / 2, 260, 0, FULL_WIDTH / 2, 260, FULL_WIDTH);
  glow.addColorStop(0, "#1d6b4a");
  glow.addColorStop(1, "#0e2620");
  context.fillStyle = glow;
  context.fillRect(0, 0, FULL_WIDTH, height);
  write(context, words(appText).name, FULL_WIDTH / 2, height - 1.3 * MARGIN, { font: "700 18px", ink: INKS.gold });
  context.translate(MARGIN, (height - MARGIN - heightOf(bands)) / 2 - MARGIN / 2);
  for (const [band, draw] of bands) {
    draw?.(context);
    context.translate(0, band);
  }
  context.canvas.toBlob((picture) => picture && download(`${fileName}.png`, picture));
}

/** A text in as many lines as it needs. */
function centred(context: Context, text: string, font: string, height: number, ink: string): Band[] {
  context.font = fontOf(font);
  const lines: string[] = [];
  for (const word of text.split(" ").filter(Boolean)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && context.measureText(longer).width <= WIDTH) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.map((line) => [height, () => write(context, line, WIDTH / 2, height / 2, { font, ink })]);
}

function drawPins(context: Context): void {
  for (const lean of [-1, 1, 0]) {
    context.save();
    context.translate(WIDTH / 2 + 36 * lean, 36 + 3 * Math.abs(lean));
    context.rotate(0.3 * lean);
    context.scale(0.7, 0.7);
    context.fillStyle = FILLS.paper;
    context.fill(new Path2D(PIN_OUTLINE));
    context.translate(0, -27);
    fill(context, "#d63a2f", -5.5, 11, 9);
    context.restore();
  }
}

/** A night that needs several tables keeps only its last column, the series. */
export function seriesAlone(tables: ScoreTable[]): ScoreTable[] {
  if (tables.length < 2) return tables;
  return tables.slice(-1).map(({ columns, groups }) => ({
    columns: columns.slice(-1),
    groups: groups.map(({ team, rows }) => ({
      team,
      rows: rows.map((row) => ({ ...row, cells: row.cells.slice(-1) })),
    })),
  }));
}
