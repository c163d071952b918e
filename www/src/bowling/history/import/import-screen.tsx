import "./import.css";
import "./tables.css";
import type { ComponentChildren, VNode } from "preact";
import { Fragment } from "preact";
import { useEffect, useState } from "preact/hooks";
import { redirect } from "../../../common/route.ts";
import { Screen } from "../../../common/ui/screen.tsx";
import type { Source } from "./importer.ts";
import type { ReviewProps } from "./sheet-review.tsx";
import { type Picking, SourcePicker } from "./source-picker.tsx";

interface Props extends Picking {
  title: string;
  up: string;
  review(props: ReviewProps): VNode;
  /** What stands above and below the choice of a file. */
  before?: ComponentChildren;
  children?: ComponentChildren;
}

/** Several files are taken one after another, each with its own review. */
export function ImportScreen({ title, up, review, before, children, ...picking }: Props): VNode {
  const [queue, setQueue] = useState<{ source: Source; key: number }[]>([]);
  const [text, setText] = useState("");
  const take = (sources: readonly Source[]): void =>
    setQueue((waiting) => [...waiting, ...sources.map((source) => ({ source, key: Math.random() }))]);
  useDroppedFiles(take);
  const [current, ...later] = queue;

  return (
    <Screen title={title} up={up} class={`history-import ${current ? "" : "narrow"}`}>
      {current === undefined ? (
        <>
          {before}
          <SourcePicker {...picking} text={text} onText={setText} onPick={take} />
          {children}
        </>
      ) : (
        <Fragment key={current.key}>
          {review({
            source: current.source,
            laterFiles: later.length,
            onLeave: (next) => (next !== null && later.length === 0 ? redirect(next) : setQueue((all) => all.slice(1))),
          })}
        </Fragment>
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
