/** In characters or in bytes. It is more than the largest season takes, with the longest names and notes. */
export const LARGEST_FILE = 128_000_000;

/** Why an element's file, or the JSON in its attribute, could not be read. `source` is the address or the attribute. */
export type FileError =
  | { code: "file-unavailable"; details: { source: string; status: number | null } }
  | { code: "not-json"; details: { source: string; reason: string } }
  | { code: "file-too-large"; details: { source: string; limit: number } };

function refuse(message: string, cause: FileError): never {
  throw Object.assign(new Error(message), cause);
}

/** Asks the server each time whether the file has changed, so that an upload shows at once. */
export async function fetchJson(source: string, base: string, signal: AbortSignal): Promise<unknown> {
  let [status, text]: [number | null, string | null] = [null, null];
  try {
    const response = await fetch(new URL(source, base), { cache: "no-cache", signal });
    if (response.ok) text = await response.text();
    else status = response.status;
  } catch {
    // A browser tells a script nothing about why a request failed.
  }
  if (text !== null) return parseJson(text, source);
  refuse(`${source} could not be loaded. Check its address.`, {
    code: "file-unavailable",
    details: { source, status },
  });
}

export function parseJson(text: string, source: string): unknown {
  if (text.length > LARGEST_FILE) {
    const details = { source, limit: LARGEST_FILE };
    refuse(`${source} is longer than ${LARGEST_FILE} characters.`, { code: "file-too-large", details });
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    // Many hosts answer for a missing file with a page of their own.
    const reason = /^\s*</.test(text) ? "It is a web page. Check the file and its address." : (error as Error).message;
    refuse(`${source} is not JSON: ${reason}`, { code: "not-json", details: { source, reason } });
  }
}
