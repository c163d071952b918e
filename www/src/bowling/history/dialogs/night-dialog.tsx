import { Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { HistoryCatalogue, ListedNight } from "../../../common/app-rules/rules.ts";
import { words } from "../../../common/language/language.ts";
import { href } from "../../../common/route.ts";
import { heldEntry } from "../../../common/storage/memory.ts";
import { DayField } from "../../../common/ui/day-field.tsx";
import { Dialog } from "../../../common/ui/dialog.tsx";
import { Fold } from "../../../common/ui/fold.tsx";
import { moveToBin } from "../../../common/ui/recovery.tsx";
import { DetailsFields } from "../details-fields.tsx";
import { detailsText } from "../details-words.ts";
import { storeChange } from "../edits.ts";
import { NameField } from "../fields.tsx";
import { historyText } from "../words.ts";
import { onSubmit, useEdit } from "./use-edit.tsx";

interface Props {
  night: ListedNight;
  catalogue: HistoryCatalogue;
  /** Called on the way to the lane. */
  onLeave(): void;
  onClose(): void;
}

export function NightDialog({ night, catalogue, onLeave, onClose }: Props): VNode {
  const t = words(historyText);
  const [label, setLabel] = useState(night.label);
  const [date, setDate] = useState(night.date);
  const [details, setDetails] = useState(night.details);
  const [before] = useState(heldEntry(night.id)?.data);
  const { run, problem } = useEdit(onClose);
  const save = (): Promise<void> => storeChange({ describe: { id: night.id, before, date, label, details } }, t.saved);
  const remove = (): Promise<void> => moveToBin(night.id, t.nightDeleted);

  return (
    <Dialog title={t.night} onClose={onClose}>
      <form class="stack" onSubmit={onSubmit(() => run(save))}>
        <NameField
          label={t.label}
          hint={t.labelHint}
          known={[...new Set([...catalogue.labels, t.practice])]}
          value={label}
          onChange={setLabel}
        />
        <DayField label={t.date} value={date} onChange={setDate} />
        <Fold class="history-fold" title={words(detailsText).details} isInUse={Object.values(details).some(Boolean)}>
          <DetailsFields catalogue={catalogue} value={details} onChange={setDetails} />
        </Fold>
        {problem}
        <button type="submit" class="button primary">
          {t.save}
        </button>
      </form>
      <a class="button" href={href("lane", night.id)} onClick={onLeave}>
        {t.openAtLane}
      </a>
      <button type="button" class="button danger" onClick={() => run(remove)}>
        <Trash2 /> {t.deleteNight}
      </button>
    </Dialog>
  );
}
