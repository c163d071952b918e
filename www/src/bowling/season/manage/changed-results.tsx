import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { SeasonCommand } from "../../../common/app-rules/rules.ts";
import { words } from "../../../common/language/language.ts";
import { attempt } from "../problems.ts";
import { seasonEditor } from "../season-editor.ts";
import type { OpenSeason } from "../use-season.ts";
import { manageText } from "./words.ts";

/** Says how many results a command that is yet to be saved would change. */
export function ChangedResults({ season, command }: { season: OpenSeason; command: SeasonCommand | null }): VNode {
  const count = useMemo(
    () => command && attempt(() => seasonEditor().resultsChangedBy(season.text, command)).value,
    [season, JSON.stringify(command)],
  );
  return <div role="status">{count ? <p class="offer">{words(manageText).changesResults(count)}</p> : null}</div>;
}
