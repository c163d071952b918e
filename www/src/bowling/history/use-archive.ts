import { useEffect, useState } from "preact/hooks";
import { changedIds } from "../../common/storage/store.ts";
import { type Archive, loadArchive } from "./archive.ts";

/** The stored nights, following every change in any tab; null while they first load. */
export function useArchive(): Archive | null {
  const [archive, setArchive] = useState<Archive | null>(null);
  useEffect(() => {
    const refresh = (): void => void loadArchive().then(setArchive);
    refresh();
    return changedIds.subscribe(refresh);
  }, []);
  return archive;
}
