import type { Recap } from "../../../build/wasm/club.js";
import type { Rules } from "../../bowling.ts";
import { isolate } from "../../catalogue.ts";
import { create, names, spoken } from "../../element/dom.ts";
import { type Report, type ReportCard, reportOf } from "../../night/report.ts";
import type { Cell, ScoreTable } from "../../night/score-tables.ts";
import type { Context } from "../data-element.ts";
import type { SheetWords } from "./words.ts";

/** Two teams of six over three games. The games of a longer night start closed, and are drawn when opened. */
const MOST_OPEN_CARDS = 36;
const CARD_PARTS = "card, number, frame, selected, ball, strike, spare, foul, split, borrowed, running, leave, sum";

export function drawSheet(recap: Recap, context: Context<SheetWords>): Node[] {
  const { t, hide } = context;
  const report = reportOf(recap, context);
  const isOpen = report.games.flatMap(({ cards }) => cards).length <= MOST_OPEN_CARDS;
  return [
    ...(hide.includes("heading") ? [] : [heading(report)]),
    ...(hide.includes("totals") ? [] : report.tables.map((table) => totals(table, t))),
    ...(hide.includes("cards") ? [] : report.games.map((reported) => game(reported, isOpen, recap.rules, context))),
  ];
}

function heading({ title, facts, result }: Report): Node {
  return create(
    "div",
    { part: "heading" },
    create("p", { part: "title" }, create("bdi", {}, title)),
    create("p", { part: "facts" }, facts.join(" · ")),
    create("p", { part: "result" }, result),
  );
}

function totals({ columns, groups }: ScoreTable, t: SheetWords): Node {
  const content = ({ rank, text, note, hasWon }: Cell) => [
    ...(rank ? [`${rank}. `] : []),
    ...(hasWon ? [create("span", { class: "star", "aria-hidden": true }, "★"), spoken(`${t.winner} `)] : []),
    create("bdi", {}, text),
    ...(note ? [create("small", {}, ` ${note}`)] : []),
  ];
  const teamRow = (team: Cell) =>
    create("tr", { part: "team" }, create("th", { scope: "rowgroup", colspan: columns.length + 1 }, ...content(team)));
  const bodies = groups.map(({ team, rows }) =>
    create(
      "tbody",
      {},
      ...(team ? [teamRow(team)] : []),
      ...rows.map(({ name, kind, cells }) =>
        create(
          "tr",
          { part: names({ row: true, total: kind === "total" }), class: kind },
          create("th", { scope: "row" }, ...content(name)),
          ...cells.map((cell) => create("td", { part: cell.hasWon ? "winner" : null }, ...content(cell))),
        ),
      ),
    ),
  );
  const head = create("tr", {}, ...[t.name, ...columns].map((column) => create("th", { scope: "col" }, column)));
  return create("table", { part: "totals", "aria-label": t.scores }, create("thead", {}, head), ...bodies);
}

function game(
  { title, cards }: Report["games"][0],
  isOpen: boolean,
  rules: Rules,
  { lang }: Context<SheetWords>,
): Node {
  const sides = create("div", { class: "sides" });
  const details = create("details", { part: "game", open: isOpen ? "" : null }, create("summary", {}, title), sides);
  const fill = (): void => {
    if (sides.firstChild) return;
    for (const team of new Set(cards.map((shown) => shown.team))) {
      const theirs = cards.filter((shown) => shown.team === team);
      sides.append(create("div", {}, ...theirs.map((shown, place) => card(shown, place === 0, rules, lang))));
    }
  };
  if (isOpen) fill();
  details.ontoggle = fill;
  // A frame's number means nothing to the host without its card.
  details.addEventListener("frame-select", (event) => event.stopPropagation());
  return details;
}

function card({ name, notes, score, balls, credits }: ReportCard, isFirst: boolean, rules: Rules, lang: string): Node {
  const scorecard = create("bowling-scorecard", {
    ...{ bowler: name, scoring: rules.scoring ?? null, "no-tap": rules.noTap ?? null, lang, exportparts: CARD_PARTS },
    short: rules.short ? "" : null,
    hide: names({ heading: true, current: true, numbers: !isFirst }),
  });
  scorecard.game = balls;
  return create(
    "div",
    { class: "line" },
    create(
      "p",
      {},
      create("bdi", { part: "bowler" }, name),
      create("small", {}, notes.map(isolate).join(" · ")),
      create("b", { part: "score" }, score),
    ),
    scorecard,
    create(
      "ol",
      { part: "bowlers", dir: "ltr" },
      ...credits.map((title) => create("li", { title, dir: "auto" }, create("bdi", {}, title))),
    ),
  );
}
