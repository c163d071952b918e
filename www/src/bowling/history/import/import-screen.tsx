import "./import.css";
import "./tables.css";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { words } from "../../../common/language/language.ts";
import { href, redirect } from "../../../common/route.ts";
import { Screen } from "../../../common/ui/screen.tsx";
import { ImportList } from "./import-list.tsx";
import type { Source } from "./importer.ts";
import { SheetImport } from "./sheet-import.tsx";
import { SourcePicker } from "./source-picker.tsx";
import { importText } from "./words.ts";

/** Several files are taken one after another, each with its own preview. Each `replaces` an import, if one is given. */
export function ImportScreen({ replaces }: { replaces?: string }): VNode {
  const [queue, setQueue] = useState<{ source: Source; key: number }[]>([]);
  const [text, setText] = useState("");
  const take = (sources: readonly Source[]): void =>
    setQueue((waiting) => [...waiting, ...sources.map((source) => ({ source, key: Math.random() }))]);
  useDroppedFiles(take);
  const [current, ...later] = queue;

  return (
    <Screen title={words(importText).title} up={href("history")} class={`history-import ${current ? "" : "narrow"}`}>
      {current === undefined ? (
        <>
          {replaces !== undefined && <ImportList only={replaces} />}
          <SourcePicker text={text} onText={setText} onPick={take} />
          {replaces === undefined && <ImportList />}
        </>
      ) : (
        <SheetImport
          key={current.key}
          source={current.source}
          replaces={replaces}
          laterFiles={later.length}
          onLeave={(next) => (next !== null && later.length === 0 ? redirect(next) : setQueue((all) => all.slice(1)))}
        />
      )}
    </Screen>
  );
}

/** A file may be dropped or pasted anywhere. Left to the browser, a near miss would replace the page. */
function useDroppedFiles(take: (files: File[]) => void): void {
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const receive = (event: Event, carried: DataTransfer | null): void => {
      if (!carried?.files.length) return;
      event.preventDefault();
      take([...carried.files]);
    };
    const allow = (event: DragEvent): void => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    };
    // Cells copied from a spreadsheet come with a picture of themselves, and their text is what is wanted.
    const paste = (event: ClipboardEvent): void => {
      if (!/[\t\n]/.test(event.clipboardData?.getData("text") ?? "")) receive(event, event.clipboardData);
    };
    addEventListener("dragover", allow, options);
    addEventListener("drop", (event) => receive(event, event.dataTransfer), options);
    addEventListener("paste", paste, options);
    return () => listening.abort();
  }, []);
}
