import { Trash2 } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { ImportName, readImports } from "../../bowling/history/import/import-list.tsx";
import { formatMoment, words } from "../../common/language/language.ts";
import { href, type ScreenProps } from "../../common/route.ts";
import { commit, listEntries, readForEditing } from "../../common/storage/store.ts";
import { useStored } from "../../common/storage/use-entry.ts";
import { Dialog } from "../../common/ui/dialog.tsx";
import { putBack, sayNotStored } from "../../common/ui/recovery.tsx";
import { recoveryText } from "../../common/ui/recovery-words.ts";
import { Screen } from "../../common/ui/screen.tsx";
import { Loading } from "../../common/ui/states.tsx";
import { showToast } from "../../common/ui/toast.tsx";
import { appText } from "../../common/ui/words.ts";
import { GameSummary } from "./summary.tsx";
import { binText } from "./words.ts";

const PAGE = 30;

/** `#/bin/<screen>` leads back to that screen. */
export function BinScreen({ path: [origin = "settings"] }: ScreenProps): VNode {
  return (
    <Screen title={words(recoveryText).bin} up={href(origin)} class="narrow">
      <p class="muted">{words(binText).help}</p>
      <Contents />
    </Screen>
  );
}

function Contents(): VNode {
  const t = words(binText);
  const contents = useStored(() => Promise.all([listEntries("bin"), readImports().catch(() => [])]));
  const [shown, setShown] = useState(PAGE);
  const [isEmptying, setEmptying] = useState(false);
  if (contents === null) return <Loading />;
  const entries = contents[0].toSorted((one, other) => other.deleted - one.deleted);
  const imports = contents[1].filter(({ state }) => state === "binned");
  if (entries.length + imports.length === 0) return <p class="panel">{t.empty}</p>;

  const empty = (): void => {
    setEmptying(false);
    readForEditing("everything")
      .then(() => commit({ emptyBin: {} }))
      .catch(sayNotStored);
  };
  return (
    <>
      <ul class="plain-list stack">
        {imports.map((undone) => (
          <Item key={undone.id} onPutBack={() => commit({ setImport: [undone.id, true] }).then(() => true)}>
            <b>{t.undoneImport}</b>
            <ImportName summary={undone} />
          </Item>
        ))}
        {entries.slice(0, shown).map(({ id, kind, deleted, isCopy }) => (
          <Item key={`${id} ${deleted}`} onPutBack={() => putBack(id)}>
            <GameSummary id={id} />
            {isCopy && <p class="small">{kind === "season" ? t.anotherSeason : t.anotherVersion}</p>}
            <p class="muted small">{t.deletedOn(formatMoment(deleted))}</p>
          </Item>
        ))}
      </ul>
      {entries.length > shown && (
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

function Item({ onPutBack, children }: { onPutBack(): Promise<boolean>; children: ComponentChildren }): VNode {
  const t = words(binText);
  const [isMoving, setMoving] = useState(false);
  const move = async (): Promise<void> => {
    if (isMoving) return;
    setMoving(true);
    await onPutBack().then((isBack) => showToast(isBack ? t.wasPutBack : words(recoveryText).erased), sayNotStored);
    setMoving(false);
  };
  return (
    <li class="panel keeping-item">
      <div>{children}</div>
      <button type="button" class="button" aria-disabled={isMoving} onClick={move}>
        {t.putBack}
      </button>
    </li>
  );
}
