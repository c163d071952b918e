import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { isolate } from "../../../../../js/catalogue.ts";
import type { HistoryCatalogue } from "../../../common/app-rules/rules.ts";
import { formatDate, formatList, words } from "../../../common/language/language.ts";
import { Choice } from "../../../common/ui/choice.tsx";
import { Select } from "../../../common/ui/select.tsx";
import { loadArchive } from "../archive.ts";
import { NameField, RulesField } from "../fields.tsx";
import { historyText } from "../words.ts";
import { type Answers, type Asking, readAs } from "./answers.ts";
import { encodingOptions } from "./encoding-words.ts";
import type { Source } from "./importer.ts";
import { sheetProblemText } from "./problem-words.ts";
import type { DateOrder, ImportPreview, SheetProblem } from "./rules.ts";
import { importText } from "./words.ts";

type Props = Asking & { preview: ImportPreview; source: Source };

type Question = "encoding" | "layout" | "dates" | "unread";

/** No tab can have this name. */
const ALL_TABS = "";

/** What must be settled before the sheet can be imported. */
export function openQuestion(preview: ImportPreview, { encoding, skipsUnread }: Answers): Question | null {
  if (isGuessed(preview) && encoding === null) return "encoding";
  if (find(preview, "unsure-layout")) return "layout";
  if (find(preview, "ambiguous-dates")) return "dates";
  return find(preview, "unread-cell") && !skipsUnread ? "unread" : null;
}

/** What the sheet does not say, and only its owner knows. */
export function Questions(props: Props): VNode | null {
  const { preview, answers, onAnswer } = props;
  const t = words(importText);
  const known = useCatalogue();
  const asks = useAsked(preview);
  const otherTabs = find(preview, "other-tabs");
  const unread = preview.sheet.problems.filter(({ code }) => code === "unread-cell").length;
  if (unread === 0 && !asks.order && !asks.tab && !asks.encoding && preview.namelessGames === 0) return null;

  return (
    <section class="panel stack history-questions">
      {asks.encoding && (
        <div class="stack" data-question="encoding">
          <p>{t.lettersRight}</p>
          <p class="history-letters">{namesIn(preview)}</p>
          <EncodingChoice {...props} />
          {answers.encoding === null && (
            <button
              type="button"
              class="button primary"
              onClick={() => onAnswer(readAs(answers, { encoding: preview.sheet.encoding }))}
            >
              {t.confirmLetters}
            </button>
          )}
        </div>
      )}
      {asks.tab && <TabChoice {...props} />}
      {otherTabs && <p class="small">{sheetProblemText(otherTabs)}</p>}
      {asks.order && <DateOrderChoice {...props} />}
      {unread > 0 && (
        <label class="check" data-question="unread">
          <input
            type="checkbox"
            checked={answers.skipsUnread}
            onChange={() => onAnswer({ ...answers, skipsUnread: !answers.skipsUnread })}
          />
          {t.skipUnread(unread)}
        </label>
      )}
      {preview.namelessGames > 0 && (
        <NameField
          label={t.whose(preview.namelessGames)}
          hint={preview.namelessBowler}
          known={known?.bowlers ?? []}
          value={answers.bowler}
          onChange={(bowler) => onAnswer({ ...answers, bowler })}
        />
      )}
    </section>
  );
}

/** What was not asked, since it had one likely answer, and can still be changed. */
export function ReadingChoices({ children, ...props }: Props & { children?: ComponentChildren }): VNode | null {
  const { preview, source } = props;
  const asks = useAsked(preview);
  const { tabs, dateOrders } = preview.sheet;
  const isTextFile = typeof source !== "string" && tabs.length === 0 && !/\.pinpal$/i.test(source.name);
  const choices = [
    !asks.tab && tabs.length > 1 && <TabChoice key="tab" {...props} />,
    !asks.order && dateOrders.length > 1 && <DateOrderChoice key="order" {...props} />,
    !asks.encoding && isTextFile && <EncodingChoice key="encoding" {...props} />,
  ].filter(Boolean);
  if (!children && choices.length === 0) return null;
  return (
    <section class="panel stack">
      <h3>{words(importText).unlessRowSays}</h3>
      {children}
      {choices}
    </section>
  );
}

export function RowDefaults({ answers, onAnswer }: Asking): VNode {
  const t = words(historyText);
  const known = useCatalogue();
  return (
    <div class="history-columns">
      <NameField
        label={t.label}
        hint={t.labelHint}
        known={known?.labels ?? []}
        value={answers.label}
        onChange={(label) => onAnswer({ ...answers, label })}
      />
      <RulesField label={t.scoring} value={answers.rules} onChange={(rules) => onAnswer(readAs(answers, { rules }))} />
    </div>
  );
}

function TabChoice({ preview: { sheet }, answers, onAnswer }: Props): VNode {
  const t = words(importText);
  // Once one tab is chosen, the others are no longer looked at.
  const most = useRef(0);
  most.current = Math.max(most.current, sheet.likeTabs.length);
  const all = most.current > 1 ? [[ALL_TABS, t.allTabs(most.current)] as const] : [];
  const choose = (tab: string | null): void => {
    const tabs = tab === ALL_TABS ? { tab: null, allTabs: true } : { tab, allTabs: false };
    onAnswer({ ...readAs(answers, { ...tabs, layouts: null, dateOrder: null }), bowler: "" });
  };
  return (
    <Select<string | null>
      label={t.tab}
      options={[...all, ...sheet.tabs.map((name) => [name, isolate(name)] as const)]}
      value={answers.allTabs && all.length > 0 ? ALL_TABS : (answers.tab ?? sheet.tab)}
      onChange={choose}
    />
  );
}

function EncodingChoice({ preview: { sheet }, answers, onAnswer }: Props): VNode {
  return (
    <Select
      label={words(importText).encoding}
      value={answers.encoding ?? sheet.encoding}
      options={encodingOptions(sheet.encoding)}
      onChange={(encoding) => onAnswer(readAs(answers, { encoding, layouts: null }))}
    />
  );
}

/** The first few cells whose letters depend on the encoding. */
function namesIn({ sheet, bowlers }: ImportPreview): string {
  const cells = sheet.tables.flatMap(({ sample, columns }) => [
    ...sample.flatMap((row) => row.cells),
    ...columns.map(({ heading }) => heading),
  ]);
  const odd = new Set([...bowlers, ...cells].filter((text) => /[^ -~]/.test(text)));
  return formatList([...odd].slice(0, 4).map(isolate));
}

/** Pasted text has no encoding to choose, and no choice mends a broken character. */
function isGuessed(preview: ImportPreview): boolean {
  return !preview.sheet.encoding.startsWith("utf-") && find(preview, "doubtful-encoding") !== undefined;
}

function DateOrderChoice({ preview: { sheet, dateExample }, answers, onAnswer }: Props): VNode | null {
  const t = words(importText);
  const value = answers.dateOrder ?? sheet.dateOrder;
  if (value === null && sheet.dateOrders.length === 0) return null;
  const label = (order: DateOrder): string => {
    const day = dateExample?.days.find(([under]) => under === order)?.[1];
    const calendar = order === "solar-hijri" ? "persian" : "gregory";
    return day ? `${t.orders[order]}: ${formatDate(day, { dateStyle: "medium", calendar })}` : t.orders[order];
  };
  const isOffered = (order: DateOrder): boolean => order === value || sheet.dateOrders.includes(order);
  return (
    <div class="history-orders" data-question="dates">
      <Choice<DateOrder | null>
        legend={dateExample ? t.whichDay(dateExample.text) : t.dateOrder}
        options={(Object.keys(t.orders) as DateOrder[])
          .filter(isOffered)
          .map((order) => ({ value: order, label: label(order) }))}
        value={value}
        onChange={(dateOrder) => onAnswer(readAs(answers, { dateOrder }))}
      />
    </div>
  );
}

/** Once something has been a question, it stays among the questions when it is answered. */
function useAsked(preview: ImportPreview): Record<"order" | "tab" | "encoding", boolean> {
  const { dateOrders, tabs, likeTabs, games } = preview.sheet;
  const asked = useRef({ order: false, tab: false, encoding: false }).current;
  asked.order ||=
    find(preview, "ambiguous-dates") !== undefined ||
    (dateOrders.length > 1 && find(preview, "future-date") !== undefined);
  asked.tab ||=
    find(preview, "other-tabs") !== undefined || likeTabs.length > 1 || (tabs.length > 1 && games.length === 0);
  asked.encoding ||= isGuessed(preview);
  return { ...asked, order: asked.order && dateOrders.length > 0 };
}

function find({ sheet }: ImportPreview, code: SheetProblem["code"]): SheetProblem | undefined {
  return sheet.problems.find((problem) => problem.code === code);
}

function useCatalogue(): HistoryCatalogue | null {
  const [catalogue, setCatalogue] = useState<HistoryCatalogue | null>(null);
  useEffect(() => void loadArchive().then(({ history }) => setCatalogue(history.catalogue())), []);
  return catalogue;
}
