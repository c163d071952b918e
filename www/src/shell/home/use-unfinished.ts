import { useState } from "preact/hooks";
import { loadLaneRules } from "../../bowling/card/load.ts";
import type { Entry } from "../../common/storage/entry.ts";
import { useEntries } from "../../common/storage/use-entry.ts";
import { useLazy } from "../../common/ui/use-lazy.ts";

const HOUR_MS = 3_600_000;

/** What there is to carry on. A night that was left between games long ago is not, and only the rules can tell. */
export function useUnfinished(): Entry[] {
  const entries = useEntries("resume") ?? [];
  const idleHours = (entry: Entry): number => Math.floor((Date.now() - entry.changed) / HOUR_MS);
  const mayHaveLapsed = (entry: Entry): boolean => entry.kind === "night" && idleHours(entry) > 0;
  const [hasFailed, setFailed] = useState(false);
  const rules = useLazy(
    () => loadLaneRules().then(() => import("../../bowling/card/rules.ts")),
    entries.some(mayHaveLapsed),
    () => setFailed(true),
  );
  if (rules === null) return hasFailed || !entries.some(mayHaveLapsed) ? entries : [];
  return entries.filter((entry) => !mayHaveLapsed(entry) || !rules.hasLapsed(entry.data, idleHours(entry)));
}
