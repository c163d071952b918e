import { FileDown, Smartphone } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { words } from "../../common/language/language.ts";
import { useObservable } from "../../common/observable.ts";
import { downloadFromSite } from "../../common/ui/download.ts";
import { Problem } from "../../common/ui/states.tsx";
import { installOffer, isIphoneTab } from "../offline/install.ts";
import { saveApp, worksOffline } from "../offline/releases.ts";
import { offlineText } from "../offline/words.ts";
import { settingsText } from "./words.ts";

export function OfflinePanel(): VNode {
  const t = words(settingsText);
  const [ready, offer] = [useObservable(worksOffline), useObservable(installOffer)];
  const [failed, setFailed] = useState(false);
  useEffect(() => void saveApp(), []);

  function install(): void {
    void offer?.prompt();
    installOffer.set(null);
  }

  return (
    <section class="panel stack">
      <h2>{t.offline}</h2>
      <p class={ready ? "offline-ready" : ""}>{ready ? t.offlineReady : t.offlineNotReady}</p>
      {isIphoneTab() && <p>{words(offlineText).iphone}</p>}
      <div class="row">
        {offer && (
          <button type="button" class="button primary" onClick={install}>
            <Smartphone /> {t.install}
          </button>
        )}
        <button
          type="button"
          class="button download-app"
          onClick={async () => setFailed(!(await downloadFromSite("pins-and-paws.html")))}
        >
          <FileDown /> {t.downloadApp}
        </button>
      </div>
      <p class="muted small">{t.downloadHelp}</p>
      {failed && <Problem>{t.downloadFailed}</Problem>}
    </section>
  );
}
