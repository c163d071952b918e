import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { words } from "../../common/language/language.ts";
import { go, href } from "../../common/route.ts";
import { shareText } from "../../common/share/words.ts";
import type { Entry } from "../../common/storage/entry.ts";
import { keepFromLink } from "../../common/storage/keep-link.ts";
import { Screen } from "../../common/ui/screen.tsx";
import { Loading, Problem, ReloadButton } from "../../common/ui/states.tsx";
import { useLazy } from "../../common/ui/use-lazy.ts";
import { appText } from "../../common/ui/words.ts";
import { type NightRecord, viewNight } from "../card/rules.ts";
import { withHistoryRules } from "../history/load.ts";
import { NightReport } from "./night-report.tsx";
import { recapText } from "./words.ts";

export function SharedNightScreen({ record }: { record: NightRecord }): VNode {
  const t = words(recapText);
  const [hasFailed, setFailed] = useState(false);
  const rules = useLazy(
    () => withHistoryRules(import("../history/rules.ts")),
    true,
    () => setFailed(true),
  );

  async function keep(): Promise<void> {
    const { resume, date } = viewNight(record, null);
    // The night may have been scored on this device, or have come in a backup.
    const isThatDay = ({ data }: Entry): boolean => date !== null && Object(data).date === date;
    go(href("recap", await keepFromLink("night", { data: record, resume }, record, isThatDay)));
  }

  if (rules === null && !hasFailed) return <Loading />;
  return (
    <Screen title={t.sharedNight} class="narrow recap">
      {rules ? (
        <NightReport record={record} recap={rules.nightRecap(JSON.stringify(record))}>
          <button type="button" class="button primary" onClick={keep}>
            {words(shareText).keep}
          </button>
          <p class="muted small">{t.nothingStored}</p>
        </NightReport>
      ) : (
        <>
          <Problem>{words(appText).notLoaded}</Problem>
          <ReloadButton />
        </>
      )}
    </Screen>
  );
}
