import { create } from "../../../../js/element/dom.ts";
import { type Drawing, drawSeason, type SeasonPage } from "../../../../js/season/pages.ts";
import { bowlerLink } from "../../../../js/season/parts.ts";
import type { WeeklySheet } from "../../common/app-rules/rules.ts";
import { language, words } from "../../common/language/language.ts";
import { download } from "../../common/ui/download.ts";
import { allPages, drawingOf, partsOf } from "./drawing.ts";
import styles from "./web-page.css?inline";
import { leagueName } from "./wording.ts";
import { leagueText } from "./words.ts";

/** The whole season as one page, which has no script and needs no other file. */
export function saveWebPage(sheet: WeeklySheet): Promise<boolean> {
  const idOf = (page: SeasonPage): string => encodeURIComponent(partsOf(sheet, page).join("-")) || "sheet";
  const drawing = drawingOf(sheet, (page) => `#${idOf(page)}`);
  const drawn = [...allPages(sheet), {}].map((page) => create("div", { id: idOf(page) }, drawSeason(drawing, page)));
  drawn.at(-1)?.querySelector(".title")?.after(bowlerIndex(drawing));
  const title = leagueName(sheet.name);
  const html = `<!doctype html>
<html lang="${language()}" dir="${document.dir}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
${create("title", {}, title).outerHTML}
<style>${styles}</style>
${create("main", {}, create("h1", {}, title), ...drawn).outerHTML}
</html>
`;
  return download("standings.html", new Blob([html], { type: "text/html" }));
}

function bowlerIndex(drawing: Drawing): Node {
  const byName = [...drawing.sheet.standings.bowlers.entries()].sort(([, one], [, other]) =>
    one.name.localeCompare(other.name, drawing.locale),
  );
  const items = byName.map(([bowler]) => create("li", {}, bowlerLink(drawing, bowler)));
  return create(
    "details",
    { class: "index" },
    create("summary", {}, words(leagueText).findBowler),
    create("ul", {}, ...items),
  );
}
