import type { VNode } from "preact";
import { words } from "../../common/language/language.ts";
import { useObservable } from "../../common/observable.ts";
import { href } from "../../common/route.ts";
import { preference } from "../../common/storage/preferences.ts";
import { appText } from "../../common/ui/words.ts";
import { isIphoneTab } from "./install.ts";
import { takeUpdate } from "./releases.ts";
import { offlineText } from "./words.ts";

const iphoneAdviceRead = preference("iphone-advice-read", (stored) => stored === true);

/** Drawn only on screens where nobody is playing. */
export function UpdateOffer(): VNode | null {
  const t = words(offlineText);
  const update = useObservable(takeUpdate);
  return (
    update && (
      <div class="offer" role="status">
        <p>{t.newRelease}</p>
        <button type="button" class="button primary" onClick={update.run}>
          {t.update}
        </button>
      </div>
    )
  );
}

export function IphoneAdvice(): VNode | null {
  const t = words(offlineText);
  if (useObservable(iphoneAdviceRead) || !isIphoneTab()) return null;
  return (
    <div class="offer">
      <p class="small">{t.iphone}</p>
      <a class="button" href={href("settings")}>
        {words(appText).saveBackup}
      </a>
      <button type="button" class="button" onClick={() => iphoneAdviceRead.set(true)}>
        {t.understood}
      </button>
    </div>
  );
}
