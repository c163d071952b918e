import { TriangleAlert, X } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { words } from "../common/language/language.ts";
import { useObservable } from "../common/observable.ts";
import { href, redirect, route } from "../common/route.ts";
import { lastCopy } from "../common/storage/store.ts";
import { stopsSaving, storageTrouble } from "../common/storage/trouble.ts";
import { showToast } from "../common/ui/toast.tsx";
import { appText } from "../common/ui/words.ts";

/** What the page says about storage, above whichever screen is open. */
export function Notices(): VNode | null {
  const t = words(appText);
  const trouble = useObservable(storageTrouble);
  useEffect(() => lastCopy.subscribe(followCopy), []);

  return (
    trouble && (
      <aside class="banner" aria-label={t.storage}>
        <TriangleAlert />
        <p role="alert">
          {t.storageTrouble[trouble]} <a href={href("settings")}>{t.saveBackup}</a>
        </p>
        {!stopsSaving(trouble) && (
          <button type="button" class="icon-button" aria-label={t.close} onClick={() => storageTrouble.set(null)}>
            <X />
          </button>
        )}
      </aside>
    )
  );
}

function followCopy(): void {
  const copy = lastCopy.get();
  if (copy === null || !route.get().includes(copy.of)) return;
  redirect(href(...route.get().map((part) => (part === copy.of ? copy.id : part))));
  showToast(words(appText).keptBoth);
}
