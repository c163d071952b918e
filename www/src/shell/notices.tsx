import { TriangleAlert, X } from "lucide-preact";
import type { VNode } from "preact";
import { words } from "../common/language/language.ts";
import { useObservable } from "../common/observable.ts";
import { href } from "../common/route.ts";
import { stopsSaving, storageTrouble } from "../common/storage/trouble.ts";
import { showsConflict } from "../common/storage/use-entry.ts";
import { ReloadButton } from "../common/ui/states.tsx";
import { appText } from "../common/ui/words.ts";

/** What the page says about storage, above whichever screen is open. */
export function Notices(): VNode | null {
  const t = words(appText);
  const [trouble, hasConflict] = [useObservable(storageTrouble), useObservable(showsConflict)];
  if (trouble === null && !hasConflict) return null;

  return (
    <aside class="banner" aria-label={t.storage}>
      <TriangleAlert />
      <p role="alert">
        {trouble ? t.storageTrouble[trouble] : t.conflict}{" "}
        <a href={href(trouble ? "settings" : "conflicts")}>{trouble ? t.saveBackup : t.settle}</a>
      </p>
      {trouble === "lost" && <ReloadButton />}
      {trouble && !stopsSaving(trouble) && (
        <button type="button" class="icon-button" aria-label={t.close} onClick={() => storageTrouble.set(null)}>
          <X />
        </button>
      )}
    </aside>
  );
}
