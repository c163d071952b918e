import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { drawSeason } from "../../../../js/season/pages.ts";
import styles from "../../../../js/season/season.css?inline";
import type { SeasonIds, WeeklySheet } from "../../common/app-rules/rules.ts";
import { language } from "../../common/language/language.ts";
import { href } from "../../common/route.ts";
import { adoptStyles } from "../../common/ui/adopt-styles.ts";
import { drawingOf, pageOf, partsOf } from "./drawing.ts";

adoptStyles(styles);

interface Props {
  sheet: WeeklySheet;
  ids?: SeasonIds;
  /** The parts of the weekly sheet's address, and those after them, which name a team or a bowler. */
  base: string[];
  path: readonly string[];
}

export function SheetPages({ sheet, ids, base, path }: Props): VNode {
  const [holder, page, shown] = [useRef<HTMLDivElement>(null), path.join("/"), useRef(path.join("/"))];
  useLayoutEffect(() => {
    const drawing = drawingOf(sheet, (linked) => href(...base, ...partsOf(sheet, linked, ids)));
    holder.current?.replaceChildren(drawSeason(drawing, pageOf(sheet, path, ids)));
    if (shown.current === page) return;
    shown.current = page;
    scrollTo(0, 0);
    holder.current?.querySelector("h2")?.focus({ preventScroll: true });
  }, [sheet, page, language()]);
  return <div ref={holder} class="panel season-paper" />;
}

/** Some of what the sheet draws, on a panel of its own. */
export function SheetPart({ nodes }: { nodes: Node[] }): VNode {
  return (
    <div class="panel season-paper">
      <div ref={(holder) => holder?.replaceChildren(...nodes)} class="season-sheet" />
    </div>
  );
}
