import { appRules } from "../app-rules/load.ts";
import { combined } from "./combine.ts";
import { type Content, type Entry, type Kind, newEntry, revise } from "./entry.ts";
import { keepEntry, listEntries, loadEntry } from "./store.ts";

const PREFIX = "link-";

export function cameInLink(id: string): boolean {
  return id.startsWith(PREFIX);
}

/**
 * Stores a game that came in a link, and returns its id. The same link leads to the same entry on
 * any device, and a later link to that game brings the entry up to date. `link` is all that tells
 * this game from others. `mayBeIt` picks the entries that did not come by link and may be this game.
 */
export async function keepFromLink(
  kind: Kind,
  content: Content,
  link: unknown,
  mayBeIt?: (entry: Entry) => boolean,
): Promise<string> {
  const rules = await appRules();
  const id = PREFIX + rules.fingerprint(JSON.stringify(link));
  const same = await loadEntry(id).catch(() => null);
  if (same && same.deleted === undefined) return id;

  for (const kept of (await listEntries(kind)).filter((entry) => cameInLink(entry.id) || mayBeIt?.(entry))) {
    const both = combined(rules, kind, null, [kept.data, content.data]);
    if (both === null) continue;
    await keepEntry(revise(kept, both));
    return kept.id;
  }
  await keepEntry(newEntry(kind, content, id));
  return id;
}
