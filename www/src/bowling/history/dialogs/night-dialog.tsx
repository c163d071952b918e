import { Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { words } from "../../../common/language/language.ts";
import { href } from "../../../common/route.ts";
import { DayField } from "../../../common/ui/day-field.tsx";
import { Dialog } from "../../../common/ui/dialog.tsx";
import type { Archive } from "../archive.ts";
import { deleteNight, storeChanges } from "../edits.ts";
import { NameField } from "../fields.tsx";
import type { ListedNight } from "../rules.ts";
import { historyText } from "../words.ts";
import { onSubmit, useEdit } from "./use-edit.tsx";

interface Props {
  archive: Archive;
  night: ListedNight;
  labels: readonly string[];
  onClose(): void;
}

export function NightDialog({ archive, night, labels, onClose }: Props): VNode {
  const t = words(historyText);
  const [label, setLabel] = useState(night.label);
  const [date, setDate] = useState(night.date);
  const { run, problem } = useEdit(onClose);
  const save = (): Promise<void> => storeChanges(archive, [archive.history.describe(night.id, date, label)], t.saved);
  const remove = (): Promise<void> => deleteNight(archive, night.id, t.nightDeleted);

  return (
    <Dialog title={t.night} onClose={onClose}>
      <form class="stack" onSubmit={onSubmit(() => run(save))}>
        <NameField
          label={t.label}
          hint={t.labelHint}
          known={[...new Set([...labels, t.practice])]}
          value={label}
          onChange={setLabel}
        />
        <DayField label={t.date} value={date} onChange={setDate} />
        {problem}
        <button type="submit" class="button primary">
          {t.save}
        </button>
      </form>
      <a class="button" href={href("lane", night.id)}>
        {t.openAtLane}
      </a>
      <button type="button" class="button danger" onClick={() => run(remove)}>
        <Trash2 /> {t.deleteNight}
      </button>
    </Dialog>
  );
}
