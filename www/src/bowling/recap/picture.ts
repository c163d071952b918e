import { isolate } from "../../../../js/catalogue.ts";
import { digits, formatDate, language, words } from "../../common/language/language.ts";
import { download } from "../../common/ui/download.ts";
import { appText } from "../../common/ui/words.ts";
import type { NightView } from "../card/rules.ts";
import { type ScorecardView, viewGame } from "../card/rules.ts";
import { bowlerName, sayRules, teamName } from "./speech.ts";
import { laneText } from "./words.ts";

// A picture is for sending on, so it keeps to the light colours whatever the theme.
const COLOURS = { page: "#f6f1e7", paper: "#fffdf8", ink: "#1e2723", line: "#857c6a", best: "#146349", bad: "#b02a22" };
const SCALE = 2;
const MARGIN = 24;
/** The side of a ball's box. A card is two boxes wide for each frame, and one more for the tenth. */
const BOX = 32;
const CARD_WIDTH = 21 * BOX;
const CARD_HEIGHT = 2.5 * BOX;
const LINE = 44;

type Pen = CanvasRenderingContext2D;

/** Downloads these bowlers' cards in the open game, with the teams' totals if all are there. */
export function savePicture(view: NightView, bowlers: readonly number[]): void {
  const { date, label, rules } = view.lineUp;
  const teams = bowlers.length === view.bowlers.length ? view.teams : [];
  const cards = bowlers.filter((bowler) => view.bowlers[bowler]?.card).length;
  const canvas = document.createElement("canvas");
  canvas.width = (CARD_WIDTH + 2 * MARGIN) * SCALE;
  canvas.height = ((1 + bowlers.length + teams.length) * LINE + cards * CARD_HEIGHT + 1.5 * MARGIN) * SCALE;
  const pen = canvas.getContext("2d");
  if (pen === null) return;
  pen.fillStyle = COLOURS.page;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.setTransform(SCALE, 0, 0, SCALE, MARGIN * SCALE, (MARGIN / 2) * SCALE);

  const facts = [words(laneText).game(view.game + 1), date && formatDate(date), label && isolate(label)];
  const about = [...facts, ...sayRules(rules)].filter(Boolean).join(language() === "fa" ? "، " : " · ");
  drawLine(pen, about, words(appText).name, "400 16px");
  for (const bowler of bowlers) {
    const { card, games } = view.bowlers[bowler] ?? {};
    drawLine(pen, bowlerName(view, bowler), sum(games?.[view.game]), "700 22px");
    if (card) drawCard(pen, viewGame(card.balls, rules));
  }
  for (const [team, { games }] of teams.entries())
    drawLine(pen, teamName(view, team), sum(games[view.game]), "700 22px");

  canvas.toBlob((picture) => picture && download(`bowling-${date ?? "card"}-${view.game + 1}.png`, picture));
}

function sum(totals: { scratch: number; total: number } | null | undefined): string {
  if (!totals) return "";
  const { scratch, total } = totals;
  return digits(scratch === total ? total : `${scratch} + ${total - scratch} = ${total}`);
}

/** Writes a text at each end of a line, and moves down past it. */
function drawLine(pen: Pen, first: string, last: string, font: string): void {
  pen.direction = language() === "fa" ? "rtl" : "ltr";
  const [start, end] = pen.direction === "rtl" ? [CARD_WIDTH, 0] : [0, CARD_WIDTH];
  write(pen, first, start, LINE * 0.6, { font, align: "start" });
  write(pen, last, end, LINE * 0.6, { font, align: "end", colour: COLOURS.best });
  pen.translate(0, LINE);
}

function drawCard(pen: Pen, { card: { frames }, fillBalls }: ScorecardView): void {
  pen.fillStyle = COLOURS.paper;
  pen.fillRect(0, 0, CARD_WIDTH, CARD_HEIGHT);
  for (let index = 0; index < 10; index++) {
    const [left, width] = [index * 2 * BOX, (index === 9 ? 3 : 2) * BOX];
    const boxes = index === 9 && fillBalls ? 3 : 2;
    const box = width / boxes;
    pen.strokeStyle = COLOURS.line;
    pen.strokeRect(left, 0, width, CARD_HEIGHT);
    for (let place = 1; place < boxes; place++) pen.strokeRect(left + place * box, 0, box, BOX);

    const frame = frames[index];
    const firstBox = boxes === 2 && frame?.kind === "strike" ? 1 : 0;
    for (const [ball, { mark, split }] of frame?.balls.entries() ?? []) {
      drawMark(pen, mark, split, left + (firstBox + ball + 0.5) * box);
    }
    write(pen, digits(frame?.running ?? ""), left + width / 2, (BOX + CARD_HEIGHT) / 2, { font: "700 26px" });
  }
  pen.translate(0, CARD_HEIGHT);
}

function drawMark(pen: Pen, mark: string, split: boolean, x: number): void {
  const colour = split || mark === "F" ? COLOURS.bad : "X/".includes(mark) ? COLOURS.best : COLOURS.ink;
  write(pen, digits(mark), x, BOX / 2 + 1, { font: "700 19px", colour });
  if (!split) return;
  pen.strokeStyle = colour;
  pen.beginPath();
  pen.arc(x, BOX / 2, BOX * 0.4, 0, 2 * Math.PI);
  pen.stroke();
}

interface Style {
  font: string;
  colour?: string;
  align?: CanvasTextAlign;
}

function write(pen: Pen, text: string, x: number, y: number, style: Style): void {
  pen.font = `${style.font} ${getComputedStyle(document.body).fontFamily}`;
  pen.fillStyle = style.colour ?? COLOURS.ink;
  pen.textAlign = style.align ?? "center";
  pen.textBaseline = "middle";
  pen.fillText(text, x, y, CARD_WIDTH * 0.7);
}
