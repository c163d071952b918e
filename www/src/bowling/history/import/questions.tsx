import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { isolate } from "../../../../../js/catalogue.ts";
import type { HistoryCatalogue } from "../../../common/app-rules/rules.ts";
import { formatDate, words } from "../../../common/language/language.ts";
import { Choice } from "../../../common/ui/choice.tsx";
import { Select } from "../../../common/ui/select.tsx";
import { loadArchive } from "../archive.ts";
import { NameField, RulesField } from "../fields.tsx";
import { historyText } from "../words.ts";
import { type Asking, readAs } from "./answers.ts";
import { encodingOptions } from "./encoding-words.ts";
import type { Source } from "./importer.ts";
import { sheetProblemText } from "./problem-words.ts";
import type { DateOrder, ImportPreview, SheetProblem } from "./rules.ts";
import { importText } from "./words.ts";

type Props = Asking & { preview: ImportPreview };

/** What must be settled before the sheet can be imported. */
export function openQuestion(preview: ImportPreview): "dates" | "layout" | null {
  return find(preview, "unsure-layout") ? "layout" : find(preview, "ambiguous-dates") ? "dates" : null;
}

/** What the sheet does not say, and only its owner knows. */
export function Questions(props: Props): VNode | null {
  const { preview, answers, onAnswer } = props;
  const t = words(importText);
  const known = useCatalogue();
  const asksOrder = useDateQuestion(preview);
  const { tabs, tab } = preview.sheet;
  const otherTabs = find(preview, "other-tabs");
  if (!asksOrder && preview.namelessGames === 0 && tabs.length < 2) return null;

  return (
    <section class="panel stack history-questions">
      {tabs.length > 1 && (
        <Select<string | null>
          label={t.tab}
          options={tabs.map((name) => [name, isolate(name)])}
          value={answers.tab ?? tab}
          onChange={(tab) => onAnswer({ ...readAs(answers, { tab, layouts: null, dateOrder: null }), bowler: "" })}
        />
      )}
      {otherTabs && <p class="small">{sheetProblemText(otherTabs)}</p>}
      {asksOrder && <DateOrderChoice {...props} />}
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

export function ReadingChoices(props: Props & { source: Source }): VNode {
  const { preview, answers, onAnswer, source } = props;
  const [t, common] = [words(importText), words(historyText)];
  const known = useCatalogue();
  const isOrderAsked = useDateQuestion(preview);
  const { encoding, tabs } = preview.sheet;
  const isTextFile = typeof source !== "string" && tabs.length === 0 && !/\.pinpal$/i.test(source.name);
  return (
    <section class="panel stack">
      <h3>{t.unlessRowSays}</h3>
      <div class="history-columns">
        <NameField
          label={common.label}
          hint={common.labelHint}
          known={known?.labels ?? []}
          value={answers.label}
          onChange={(label) => onAnswer({ ...answers, label })}
        />
        <RulesField
          label={common.scoring}
          value={answers.rules}
          onChange={(rules) => onAnswer(readAs(answers, { rules }))}
        />
      </div>
      {!isOrderAsked && <DateOrderChoice {...props} />}
      {isTextFile && (
        <Select
          label={t.encoding}
          value={answers.encoding ?? encoding}
          options={encodingOptions(encoding)}
          onChange={(encoding) => onAnswer(readAs(answers, { encoding, layouts: null }))}
        />
      )}
    </section>
  );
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
    <div class="history-orders">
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

/** Once it has been a question, the order stays among the questions when it is answered. */
function useDateQuestion(preview: ImportPreview): boolean {
  const wasAsked = useRef(false);
  const hasOrder = preview.sheet.dateOrder !== null || preview.sheet.dateOrders.length > 0;
  wasAsked.current ||= find(preview, "ambiguous-dates") !== undefined || find(preview, "future-date") !== undefined;
  return wasAsked.current && hasOrder;
}

function find({ sheet }: ImportPreview, code: SheetProblem["code"]): SheetProblem | undefined {
  return sheet.problems.find((problem) => problem.code === code);
}

function useCatalogue(): HistoryCatalogue | null {
  const [catalogue, setCatalogue] = useState<HistoryCatalogue | null>(null);
  useEffect(() => void loadArchive().then(({ history }) => setCatalogue(history.catalogue())), []);
  return catalogue;
}
