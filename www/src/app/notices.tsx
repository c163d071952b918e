import { TriangleAlert, X } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { lastCopy } from "../storage/store.ts";
import { stopsSaving, storageTrouble } from "../storage/trouble.ts";
import { appText } from "../text/app.ts";
import { words } from "../text/language.ts";
import { showToast } from "../ui/toast.tsx";
import { useObservable } from "./observable.ts";
import { href, redirect, route } from "./route.ts";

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
