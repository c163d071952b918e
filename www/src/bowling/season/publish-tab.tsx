import { Code, Download } from "lucide-preact";
import type { VNode } from "preact";
import { words } from "../../common/language/language.ts";
import { href } from "../../common/route.ts";
import { download, downloadFromSite } from "../../common/ui/download.ts";
import { showToast } from "../../common/ui/toast.tsx";
import { seasonEditor } from "./season-editor.ts";
import { ShareStandings, sharedSeason } from "./share-standings.tsx";
import type { TabProps } from "./use-season.ts";
import { saveWebPage } from "./web-page.ts";
import { leagueText } from "./words.ts";

const [FILE, SCRIPT] = ["season.json", "club.min.js"];
const SNIPPET = `<script src="${SCRIPT}" defer></script>\n<bowling-standings src="${FILE}"></bowling-standings>`;

export function PublishTab({ season, sheet }: TabProps): VNode {
  const t = words(leagueText);
  const saveFile = (): unknown => {
    // A line of the file for each bowler's, so that it can be corrected by hand.
    const text = JSON.stringify(seasonEditor().file(season.text)).replace(
      /\{"(name|date|sides|team|bowler)":/g,
      "\n$&",
    );
    return download(FILE, new Blob([text], { type: "application/json" }));
  };
  const saveScript = async (): Promise<unknown> => (await downloadFromSite(SCRIPT)) || showToast(t.noScript);
  return (
    <>
      <div class="season-tiles">
        <section class="panel stack">
          <p>{t.shareHelp}</p>
          <ShareStandings sheet={sheet} shared={() => sharedSeason(season)} isPrimary />
        </section>
        <section class="panel stack">
          <p>{t.pageHelp}</p>
          <button type="button" class="button" onClick={() => saveWebPage(sheet)}>
            <Download /> {t.savePage}
          </button>
        </section>
        <section class="panel stack">
          <p>{t.fileHelp}</p>
          <label class="field">
            <span>{t.snippet}</span>
            <textarea
              class="season-code"
              dir="ltr"
              rows={4}
              readOnly
              value={SNIPPET}
              onFocus={({ currentTarget }) => currentTarget.select()}
            />
          </label>
          <button type="button" class="button" onClick={saveFile}>
            <Download /> {t.saveFile}
          </button>
          {!SINGLE_FILE && (
            <button type="button" class="button" onClick={saveScript}>
              <Download /> {t.saveScript}
            </button>
          )}
          {!SINGLE_FILE && (
            <a class="button" href={href("embed", "season", season.id)}>
              <Code /> {t.asFrame}
            </a>
          )}
        </section>
      </div>
      <p class="muted small">{t.public}</p>
    </>
  );
}
