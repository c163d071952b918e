// What every page of the sheet is made of.

import { isolate } from "../catalogue.ts";
import { create } from "../element/dom.ts";
import { bowlerName, teamName, type Wording } from "./wording.ts";

/** A team or a bowler by their place, or with neither the weekly sheet itself. */
export interface SeasonPage {
  team?: number;
  bowler?: number;
}

export interface Drawing extends Wording {
  /** For dates. */
  locale: string;
  /** A link or a button that opens a page. */
  link(page: SeasonPage, label: Node | string): Node;
}

export type Content = Node | string | number | null | undefined;
/** A heading, and what each row has under it. One that is false is left out, and a minor one where room is short. */
export type Column<Row> =
  false | [heading: string, cell: (row: Row) => Content, kind?: "name" | "text" | "strong" | "minor"];

export function name(text: string): HTMLElement {
  return create("bdi", {}, text);
}

export function teamLink(drawing: Drawing, team: number): Node {
  return drawing.link({ team }, name(teamName(drawing, team)));
}

export function teamList(drawing: Drawing, teams: number[]): string {
  return new Intl.ListFormat(drawing.locale).format(teams.map((team) => isolate(teamName(drawing, team))));
}

export function aside(text: string): HTMLElement {
  return create("p", { class: "aside" }, text);
}

export function bowlerLink(drawing: Drawing, bowler: number | null): Node | string {
  const text = bowlerName(drawing, bowler);
  return bowler === null ? text : drawing.link({ bowler }, name(text));
}

export function day({ locale }: Drawing, date: string | null | undefined): string {
  return date ? new Date(`${date}T12:00`).toLocaleDateString(locale, { dateStyle: "medium" }) : "";
}

/** It scrolls sideways where it does not fit, so the keyboard can reach it. */
export function table<Row>(
  { t }: Drawing,
  caption: Node | string,
  rows: readonly Row[],
  all: Column<Row>[],
): HTMLElement {
  const columns = all.filter((column) => column !== false);
  const shown = (content: Content): Node | string =>
    typeof content === "number" ? t.number(content) : (content ?? "");
  const head = columns.map(([heading, , kind]) => create("th", { scope: "col", class: kind ?? null }, heading));
  const body = rows.map((row) =>
    columns.map(([, cell, kind]) =>
      create(
        kind === "name" ? "th" : "td",
        { scope: kind === "name" ? "row" : null, class: kind ?? null },
        shown(cell(row)),
      ),
    ),
  );
  const drawn = create(
    "table",
    { part: "table" },
    ...(caption ? [create("caption", {}, caption)] : []),
    create("thead", {}, create("tr", {}, ...head)),
    create("tbody", {}, ...body.map((cells) => create("tr", {}, ...cells))),
  );
  return create("div", { class: "scrolls", tabindex: 0 }, drawn);
}

/** Nothing, if it would be empty. */
export function section(part: string, title: string, ...content: Node[]): HTMLElement[] {
  return content.length === 0
    ? []
    : [create("section", { part }, create("h3", { part: "heading" }, title), ...content)];
}

export function tiles(part: string, content: Node[]): HTMLElement[] {
  return content.length === 0 ? [] : [create("div", { class: `tiles ${part}` }, ...content)];
}

export function explanation(title: string, sentences: string[]): HTMLElement {
  const items = sentences.map((sentence) => create("li", {}, sentence));
  return create("details", { part: "explanation" }, create("summary", {}, title), create("ul", {}, ...items));
}

export function heading(title: Node | string, ...facts: (Node | string)[]): HTMLElement {
  const line = facts.filter(Boolean).flatMap((fact, place) => (place > 0 ? [" – ", fact] : [fact]));
  return create(
    "div",
    { part: "title", class: "title" },
    create("h2", { tabindex: -1 }, title),
    create("p", {}, ...line),
  );
}
