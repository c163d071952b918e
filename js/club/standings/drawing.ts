import type { WeeklySheet } from "../../../build/wasm/league.js";
import { create } from "../../element/dom.ts";
import { drawSeason, type SeasonPage } from "../../season/pages.ts";
import type { Context } from "../data-element.ts";
import type { StandingsWords } from "./words.ts";

/** The weekly sheet, in a box where a team's or a bowler's page can take its place. The host's address is left alone. */
export function drawPages(sheet: WeeklySheet, { t, locale, hide }: Context<StandingsWords>): Node {
  const drawing = { sheet, t, locale, link };
  const weekly = drawSeason(drawing);
  for (const part of weekly.querySelectorAll("section")) if (hide.includes(String(part.part))) part.remove();
  // The key is to marks that only the rosters have.
  if (hide.includes("rosters")) weekly.querySelector(":scope > .aside")?.remove();
  const box = create("div", {}, weekly);
  /** The name by which the reader left the weekly sheet. */
  let wayOut: HTMLElement | undefined;

  function link(page: SeasonPage, label: Node | string): Node {
    const button = create("button", { type: "button", part: "link" }, label);
    button.onclick = ({ detail }) => {
      // The second of a double tap lands on whatever the first has put under the finger.
      if (detail > 1) return;
      if (weekly.contains(button)) wayOut = button;
      if (page.team === undefined && page.bowler === undefined) goBack();
      else open(page);
    };
    return button;
  }

  function open(page: SeasonPage): void {
    const drawn = drawSeason(drawing, page);
    // The browser's Back would leave the host's page, so the way back must be in sight.
    drawn.prepend(create("p", { class: "back" }, link({}, t.back)));
    box.replaceChildren(drawn);
    drawn.querySelector("h2")?.focus();
  }

  function goBack(): void {
    box.replaceChildren(weekly);
    wayOut?.focus();
  }

  return box;
}
