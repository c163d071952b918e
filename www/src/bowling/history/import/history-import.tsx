import type { VNode } from "preact";
import { words } from "../../../common/language/language.ts";
import { href } from "../../../common/route.ts";
import { inCellOrder } from "./cell-order.ts";
import { ImportList } from "./import-list.tsx";
import { ImportScreen } from "./import-screen.tsx";
import { SheetImport } from "./sheet-import.tsx";
import { importText } from "./words.ts";

/** Each file `replaces` an import, if one is given. */
export function HistoryImport({ replaces }: { replaces?: string }): VNode {
  const t = words(importText);
  return (
    <ImportScreen
      title={t.title}
      up={href("history")}
      button={t.chooseFile}
      help={t.dropHelp}
      example={t.examples.marks}
      before={replaces !== undefined && <ImportList only={replaces} />}
      review={(props) => <SheetImport {...props} replaces={replaces} />}
    >
      {replaces === undefined && <ImportList />}
      <section class="panel stack">
        <h2>{t.layoutsTitle}</h2>
        <dl class="history-layouts">
          {(Object.keys(t.examples) as (keyof typeof t.examples)[]).map((layout) => (
            <div key={layout}>
              <dt class="muted small">{t.layouts[layout]}</dt>
              <dd>
                <code dir="ltr">{inCellOrder(t.examples[layout])}</code>
              </dd>
            </div>
          ))}
        </dl>
      </section>
    </ImportScreen>
  );
}
