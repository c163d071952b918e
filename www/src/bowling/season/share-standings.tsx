import { Image, Share2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { SharedSeason, WeeklySheet } from "../../common/app-rules/rules.ts";
import { words } from "../../common/language/language.ts";
import { ShareDialog } from "../../common/share/share-dialog.tsx";
import { seasonEditor } from "./season-editor.ts";
import { saveStandingsPicture } from "./standings-picture.ts";
import type { OpenSeason } from "./use-season.ts";
import { leagueText } from "./words.ts";

export function sharedSeason({ id, text }: OpenSeason): SharedSeason {
  return { id, sent: Date.now(), season: seasonEditor().file(text) };
}

interface Props {
  sheet: WeeklySheet;
  shared(): SharedSeason;
  isPrimary?: boolean;
}

export function ShareStandings({ sheet, shared, isPrimary }: Props): VNode {
  const t = words(leagueText);
  const [standings, share] = useState<SharedSeason>();
  return (
    <>
      <button type="button" class={isPrimary ? "button primary" : "button"} onClick={() => share(shared())}>
        <Share2 /> {t.share}
      </button>
      {standings && (
        <ShareDialog link={{ standings }} onClose={() => share(undefined)}>
          <div class="row">
            <button type="button" class="button" onClick={() => saveStandingsPicture(sheet)}>
              <Image /> {t.savePicture}
            </button>
          </div>
        </ShareDialog>
      )}
    </>
  );
}
