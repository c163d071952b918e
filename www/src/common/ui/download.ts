/** Long enough for a browser that asks where to save before it reads the file. */
const READABLE_MS = 60_000;

export function download(fileName: string, file: Blob): void {
  const url = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href: url, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(url), READABLE_MS);
}

/** Downloads a file of this site. A plain download link would skip the offline cache. */
export async function downloadFromSite(fileName: string): Promise<boolean> {
  const response = await fetch(fileName).catch(() => null);
  if (response?.ok) download(fileName, await response.blob());
  return response?.ok ?? false;
}
