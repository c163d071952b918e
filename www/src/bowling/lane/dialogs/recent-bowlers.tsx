import { Plus } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { isolate } from "../../../../../js/catalogue.ts";
import { nameKey } from "../../../common/app-rules/rules.ts";
import { words } from "../../../common/language/language.ts";
import { useArchive } from "../../history/use-archive.ts";
import { laneDialogText } from "./words.ts";

const MOST_OFFERED = 10;

/** Those who have bowled lately and are not listed yet. */
export function RecentBowlers({ listed, onAdd }: { listed: string[]; onAdd(name: string): void }): VNode | null {
  const t = words(laneDialogText);
  const archive = useArchive();
  const known = useMemo(() => (archive && archive !== "unread" ? archive.history.catalogue().bowlers : []), [archive]);
  const taken = ["", ...listed.map(nameKey)];
  const offered = known.slice(0, MOST_OFFERED + taken.length).filter((name) => !taken.includes(nameKey(name)));
  if (offered.length === 0) return null;
  return (
    <fieldset class="row lane-recent" aria-label={t.recent}>
      {offered.slice(0, MOST_OFFERED).map((name) => (
        <button
          key={name}
          type="button"
          class="button small"
          aria-label={t.add(isolate(name))}
          onClick={() => onAdd(name)}
        >
          <Plus /> <bdi>{name}</bdi>
        </button>
      ))}
    </fieldset>
  );
}
