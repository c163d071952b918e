import { FileDown, Smartphone } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useObservable } from "../app/observable.ts";
import { installOffer, isIphoneTab } from "../offline/install.ts";
import { worksOffline } from "../offline/releases.ts";
import { words } from "../text/language.ts";
import { offlineText } from "../text/offline.ts";
import { settingsText } from "../text/settings.ts";
import { downloadFromSite } from "../ui/download.ts";
import { Problem } from "../ui/states.tsx";

export function OfflinePanel(): VNode {
  const t = words(settingsText);
  const [ready, offer] = [useObservable(worksOffline), useObservable(installOffer)];
  const [failed, setFailed] = useState(false);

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
