import { create } from "../../../../js/element/dom.ts";
import { drawSeason, type SeasonPage } from "../../../../js/season/pages.ts";
import type { WeeklySheet } from "../../common/app-rules/rules.ts";
import { language } from "../../common/language/language.ts";
import { download } from "../../common/ui/download.ts";
import { allPages, drawingOf, partsOf } from "./drawing.ts";
import styles from "./web-page.css?inline";
import { leagueName } from "./wording.ts";

/** The whole season as one page, which has no script and needs no other file. */
export function saveWebPage(sheet: WeeklySheet): Promise<boolean> {
  const idOf = (page: SeasonPage): string => encodeURIComponent(partsOf(sheet, page).join("-")) || "sheet";
  const drawing = drawingOf(sheet, (page) => `#${idOf(page)}`);
  const drawn = [...allPages(sheet), {}].map((page) => create("div", { id: idOf(page) }, drawSeason(drawing, page)));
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
