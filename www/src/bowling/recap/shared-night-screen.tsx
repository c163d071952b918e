import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { appRules } from "../../common/app-rules/load.ts";
import { words } from "../../common/language/language.ts";
import { go, href } from "../../common/route.ts";
import { shareText } from "../../common/share/words.ts";
import { keepFromLink } from "../../common/storage/keep-link.ts";
import { Screen } from "../../common/ui/screen.tsx";
import { Loading, Problem, ReloadButton } from "../../common/ui/states.tsx";
import { useLazy } from "../../common/ui/use-lazy.ts";
import { appText } from "../../common/ui/words.ts";
import { type NightRecord, viewNight } from "../card/rules.ts";
import { NightReport } from "./night-report.tsx";
import { recapText } from "./words.ts";

/** Stores a night that came in a link, unless it is here already, and gives its id. */
export function keepSharedNight(record: NightRecord): Promise<string> {
  return keepFromLink("night", { data: record, resume: viewNight(record, null).resume }, record, true);
}

export function SharedNightScreen({ record, children }: { record: NightRecord; children: ComponentChildren }): VNode {
  const t = words(recapText);
  const [hasFailed, setFailed] = useState(false);
  const rules = useLazy(appRules, true, () => setFailed(true));

  const keep = async (): Promise<void> => go(href("recap", await keepSharedNight(record)));

  if (rules === null && !hasFailed) return <Loading />;
  return (
    <Screen title={t.sharedNight} class="narrow recap">
      {children}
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
