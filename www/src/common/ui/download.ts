import { words } from "../language/language.ts";
import { controlText } from "./control-words.ts";
import { showToast } from "./toast.tsx";

/** Long enough for a browser that asks where to save before it reads the file. */
const READABLE_MS = 60_000;

/** Hands a file to the user, and says whether they took it. */
export async function download(fileName: string, content: Blob, isRetry = false): Promise<boolean> {
  const shared = { files: [new File([content], fileName, { type: content.type })] };
  // An app on an iPhone's home screen cannot download, and saves through the share sheet.
  if (Reflect.get(navigator, "standalone") === true && navigator.canShare?.(shared)) {
    try {
      await navigator.share(shared);
      return true;
    } catch (error) {
      // The user has closed the sheet, or it is still open from the tap before.
      if (error instanceof Error && ["AbortError", "InvalidStateError"].includes(error.name)) return false;
      // The sheet opens only just after a tap, and making the file may have taken longer.
      if (!isRetry) {
        const t = words(controlText);
        showToast(t.fileReady, { label: t.saveFile, run: () => download(fileName, content, true) });
        return false;
      }
    }
  }
  const url = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href: url, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(url), READABLE_MS);
  return true;
}

/** Downloads a file of this site. A plain download link would skip the offline cache. */
export async function downloadFromSite(fileName: string): Promise<boolean> {
  const response = await fetch(fileName).catch(() => null);
  if (response?.ok) await download(fileName, await response.blob());
  return response?.ok ?? false;
}
