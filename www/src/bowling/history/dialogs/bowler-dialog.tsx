import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { nameKey } from "../../../common/app-rules/rules.ts";
import { words } from "../../../common/language/language.ts";
import { Dialog } from "../../../common/ui/dialog.tsx";
import { Select } from "../../../common/ui/select.tsx";
import { storeChange } from "../edits.ts";
import { NameField } from "../fields.tsx";
import { bowlerName } from "../wording.ts";
import { historyText } from "../words.ts";
import { onSubmit, useEdit } from "./use-edit.tsx";

interface Props {
  name: string;
  bowlers: readonly string[];
  /** Called with the new name, and with the old one if that is undone. */
  onRenamed(name: string): void;
  onClose(): void;
}

/** Renames a bowler. Taking another bowler's name merges the two. */
export function BowlerDialog({ name, bowlers, onRenamed, onClose }: Props): VNode {
  const t = words(historyText);
  const [typed, setTyped] = useState(name);
  const { run, problem } = useEdit(onClose);
  const others = bowlers.filter((other) => other !== name && other !== "");
  const namesake = others.find((other) => nameKey(other) === nameKey(typed)) ?? null;
  const [from, to] = [bowlerName(name), bowlerName(namesake ?? typed.trim())];
  const save = async (): Promise<void> => {
    await storeChange({ rename: [name, namesake ?? typed] }, namesake ? t.merged(from, to) : t.renamed(from, to), () =>
      onRenamed(name),
    );
    onRenamed(namesake ?? typed.trim());
  };

  return (
    <Dialog title={t.renameOrMerge} onClose={onClose}>
      <form class="stack" onSubmit={onSubmit(() => run(save))}>
        <NameField label={t.newName(from)} known={[]} value={typed} onChange={setTyped} />
        {others.length > 0 && (
          <Select<string | null>
            label={t.mergeWith}
            value={namesake}
            options={[[null, t.nobody], ...others.map((other) => [other, bowlerName(other)] as const)]}
            onChange={(other) => setTyped(other ?? name)}
          />
        )}
        <p class="muted" role="status">
          {namesake ? t.mergeHelp(from, to) : t.renameHelp}
        </p>
        {problem}
        <button type="submit" class="button primary" disabled={nameKey(typed) === ""}>
          {namesake ? t.merge : t.rename}
        </button>
      </form>
    </Dialog>
  );
}
