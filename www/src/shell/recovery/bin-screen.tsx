import { Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { binDays } from "../../common/app-rules/rules.ts";
import { formatMoment, words } from "../../common/language/language.ts";
import { href, type ScreenProps } from "../../common/route.ts";
import { takeFromBin } from "../../common/storage/bin.ts";
import { erased } from "../../common/storage/choices.ts";
import { type Entry, isVersion } from "../../common/storage/entry.ts";
import { commitEntries } from "../../common/storage/store.ts";
import { useEntries } from "../../common/storage/use-entry.ts";
import { Dialog } from "../../common/ui/dialog.tsx";
import { sayNotStored } from "../../common/ui/recovery.tsx";
import { recoveryText } from "../../common/ui/recovery-words.ts";
import { Screen } from "../../common/ui/screen.tsx";
import { Loading } from "../../common/ui/states.tsx";
import { showToast } from "../../common/ui/toast.tsx";
import { appText } from "../../common/ui/words.ts";
import { GameSummary } from "./summary.tsx";
import { binText } from "./words.ts";

const PAGE = 30;

type Group = [Entry, ...Entry[]];

/** `#/bin/<screen>` leads back to that screen. */
export function BinScreen({ path: [origin = "settings"] }: ScreenProps): VNode {
  const [hasExpired, setExpired] = useState(false);
  // Rust erases what has been here too long.
  useEffect(() => void Promise.allSettled([commitEntries([], "bin")]).then(() => setExpired(true)), []);
  return (
    <Screen title={words(recoveryText).bin} up={href(origin)} class="narrow">
      <p class="muted">{words(binText).help(binDays())}</p>
      {hasExpired ? <Contents /> : <Loading />}
    </Screen>
  );
}

function Contents(): VNode {
  const t = words(binText);
  const entries = useEntries("bin")?.filter(({ data }) => data !== null);
  const [shown, setShown] = useState(PAGE);
  const [isEmptying, setEmptying] = useState(false);
  if (entries === undefined) return <Loading />;
  if (entries.length === 0) return <p class="panel">{t.empty}</p>;

  const groups = groupsOf(entries);
  const empty = (): void => {
    setEmptying(false);
    commitEntries(entries.map(erased)).catch(sayNotStored);
  };
  return (
    <>
      <ul class="plain-list stack">
        {groups.slice(0, shown).map((group) => (
          // A version that has changed places is a new row, so that a double tap does not change it back.
          <Item key={`${group[0].id} ${group[0].deleted}`} group={group} />
        ))}
      </ul>
      {groups.length > shown && (
        <button type="button" class="button" onClick={() => setShown(shown + PAGE)}>
          {t.showMore}
        </button>
      )}
      <button type="button" class="button danger" onClick={() => setEmptying(true)}>
        <Trash2 /> {t.emptyBin}
      </button>
      {isEmptying && (
        <Dialog title={t.emptyBin} onClose={() => setEmptying(false)}>
          <p>{t.emptyAsk}</p>
          <button type="button" class="button danger" onClick={empty}>
            {t.erase}
          </button>
          <button type="button" class="button" onClick={() => setEmptying(false)}>
            {words(appText).cancel}
          </button>
        </Dialog>
      )}
    </>
  );
}

/** Latest first. The nights of an undone import are one item. */
function groupsOf(entries: readonly Entry[]): Group[] {
  const groups = new Map<unknown, Group>();
  for (const entry of entries.toSorted((a, b) => (b.deleted ?? 0) - (a.deleted ?? 0))) {
    const key = entry.undone ? entry.deleted : entry.id;
    if (!groups.get(key)?.push(entry)) groups.set(key, [entry]);
  }
  return [...groups.values()];
}

function Item({ group }: { group: Group }): VNode {
  const t = words(binText);
  const [isMoving, setMoving] = useState(false);
  const putBack = async (): Promise<void> => {
    if (isMoving) return;
    setMoving(true);
    await takeFromBin(group.map(({ id }) => id)).then(
      (obstacle) => showToast(obstacle ? words(recoveryText)[obstacle] : t.wasPutBack),
      sayNotStored,
    );
    setMoving(false);
  };
  return (
    <li class="panel keeping-item">
      <div>
        {group.length === 1 ? <GameSummary entry={group[0]} /> : <b>{t.undoneImport(group.length)}</b>}
        {isVersion(group[0]) && <p class="small">{group[0].kind === "season" ? t.anotherSeason : t.anotherVersion}</p>}
        <p class="muted small">{t.deletedOn(formatMoment(group[0].deleted ?? 0))}</p>
      </div>
      <button type="button" class="button" aria-disabled={isMoving} onClick={putBack}>
        {t.putBack}
      </button>
    </li>
  );
}
