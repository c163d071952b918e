import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { words } from "../../../common/language/language.ts";
import { Choice } from "../../../common/ui/choice.tsx";
import { Select } from "../../../common/ui/select.tsx";
import { loadArchive } from "../archive.ts";
import { NameField, RulesField } from "../fields.tsx";
import type { DateOrder, HistoryCatalogue, ImportPreview } from "../rules.ts";
import { historyText } from "../words.ts";
import type { Answers } from "./importer.ts";
import { importText } from "./words.ts";

interface Props {
  preview: ImportPreview;
  answers: Answers;
  onAnswer(answers: Answers): void;
}

export function needsDateOrder({ sheet }: ImportPreview): boolean {
  return sheet.problems.some(({ code }) => code === "ambiguous-dates");
}

/** What the sheet does not say, and only its owner knows. */
export function Questions({ preview, answers, onAnswer }: Props): VNode | null {
  const t = words(importText);
  const known = useCatalogue();
  const [example, setExample] = useState("");
  const unsettled = preview.sheet.problems.find((problem) => problem.code === "ambiguous-dates")?.details.text;
  useEffect(() => void (unsettled && setExample(unsettled)), [unsettled]);
  const asksOrder = unsettled !== undefined || answers.dateOrder !== null;
  if (!asksOrder && preview.namelessGames === 0) return null;

  return (
    <section class="panel stack history-questions">
      {asksOrder && (
        <Choice<DateOrder | null>
          legend={t.whichFirst(unsettled ?? example)}
          options={[
            { value: "dmy", label: t.orders.dmy },
            { value: "mdy", label: t.orders.mdy },
          ]}
          value={answers.dateOrder}
          onChange={(dateOrder) => onAnswer({ ...answers, dateOrder })}
        />
      )}
      {preview.namelessGames > 0 && (
        <NameField
          label={t.whose(preview.namelessGames)}
          known={known?.bowlers ?? []}
          value={answers.bowler}
          onChange={(bowler) => onAnswer({ ...answers, bowler })}
        />
      )}
    </section>
  );
}

export function ReadingChoices({ preview, answers, onAnswer, isFile }: Props & { isFile: boolean }): VNode {
  const [t, common] = [words(importText), words(historyText)];
  const known = useCatalogue();
  const { encoding, problems } = preview.sheet;
  const isInDoubt = encoding.startsWith("windows") || problems.some(({ code }) => code === "doubtful-encoding");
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
          onChange={(rules) => onAnswer({ ...answers, rules })}
        />
      </div>
      {isFile && (isInDoubt || answers.encoding !== null) && (
        <Select
          label={t.alphabet}
          value={answers.encoding ?? encoding}
          options={Object.entries(t.encodings)}
          onChange={(encoding) => onAnswer({ ...answers, encoding })}
        />
      )}
    </section>
  );
}

function useCatalogue(): HistoryCatalogue | null {
  const [catalogue, setCatalogue] = useState<HistoryCatalogue | null>(null);
  useEffect(() => void loadArchive().then(({ history }) => setCatalogue(history.catalogue())), []);
  return catalogue;
}
