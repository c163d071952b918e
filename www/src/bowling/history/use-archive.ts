import { useEffect, useState } from "preact/hooks";
import { changedIds } from "../../common/storage/memory.ts";
import { type Archive, loadArchive } from "./archive.ts";

/** The stored nights, following every change in any tab; null while they first load. */
export function useArchive(): Archive | "unread" | null {
  const [archive, setArchive] = useState<Archive | "unread" | null>(null);
  useEffect(() => {
    const refresh = (): void => void loadArchive().then(setArchive, () => setArchive("unread"));
    refresh();
    return changedIds.subscribe(refresh);
  }, []);
  return archive;
}
