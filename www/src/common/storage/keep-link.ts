import { appRules } from "../app-rules/load.ts";
import { type Content, type Kind, newEntry, revise } from "./entry.ts";
import { keepEntry, listEntries, loadEntry } from "./store.ts";

/**
 * Stores a game that came in a link, and returns its id. The same link leads to the same entry on
 * any device, and a later link to that game brings the entry up to date. `link` is all that tells
 * this game from others.
 */
export async function keepFromLink(kind: Kind, content: Content, link: unknown, isWholeNight = false): Promise<string> {
  const { idOfLink, sentAgain } = await appRules();
  const id = idOfLink(JSON.stringify(link));
  const same = await loadEntry(id).catch(() => null);
  if (same && same.deleted === undefined) return id;

  const entries = await listEntries(kind);
  const held = entries.map(({ id, data }) => ({ id, data: data ?? null }));
  const request = JSON.stringify([kind, content.data, isWholeNight, held]);
  const updated: { id: string; content: Content } | null = JSON.parse(sentAgain(request));
  const kept = entries.find((entry) => entry.id === updated?.id);
  await keepEntry(kept && updated ? revise(kept, updated.content) : newEntry(kind, content, id));
  return kept?.id ?? id;
}
