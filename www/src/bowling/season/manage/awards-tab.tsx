import { CalendarPlus } from "lucide-preact";
import type { VNode } from "preact";
import { isolate } from "../../../../../js/catalogue.ts";
import { aside, section } from "../../../../../js/season/parts.ts";
import { awards, titlesOf, winners } from "../../../../../js/season/results.ts";
import { teamName } from "../../../../../js/season/wording.ts";
import { words } from "../../../common/language/language.ts";
import { href } from "../../../common/route.ts";
import { Select } from "../../../common/ui/select.tsx";
import { drawingOf, partsOf } from "../drawing.ts";
import { setupText } from "../setup/words.ts";
import { SheetPart } from "../sheet-pages.tsx";
import type { TabProps } from "../use-season.ts";
import { leagueText } from "../words.ts";
import { manageText } from "./words.ts";

const NOBODY = -1;

export function AwardsTab({ season, sheet }: TabProps): VNode {
  const t = words(manageText);
  const drawing = drawingOf(sheet, (page) => href("season", season.id, "sheet", ...partsOf(sheet, page)));
  const isOver = sheet.standings.champion !== null;
  const given = sheet.awards.length > 0 ? awards(drawing) : [aside(t.noAwards)];
  const rollOffs = titlesOf(drawing).filter(({ title }) => title.contenders.length > 1);
  return (
    <>
      <h2 class="visually-hidden">{words(leagueText).endOfSeason}</h2>
      {rollOffs.length > 0 && (
        <div class="season-tools screen-only">
          {rollOffs.map(({ label, half, title }) => (
            <Select
              key={half}
              label={t.rollOffWinner(label)}
              options={[
                [NOBODY, t.notBowled],
                ...title.contenders.map((team) => [team, isolate(teamName(drawing, team))] as const),
              ]}
              value={title.winner ?? NOBODY}
              onChange={(team) =>
                season.change({ setRollOff: { half, winner: team === NOBODY ? null : team } }, words(leagueText).saved)
              }
            />
          ))}
        </div>
      )}
      <SheetPart
        nodes={[...winners(drawing), ...section("awards", isOver ? drawing.t.awards : t.awardsSoFar, ...given)]}
      />
      <p class="muted small screen-only">{t.awardsHelp}</p>
      <div class="row screen-only">
        <a class={isOver ? "button primary" : "button"} href={href("season", "new", season.id)}>
          <CalendarPlus /> {words(setupText).nextSeason}
        </a>
      </div>
    </>
  );
}
