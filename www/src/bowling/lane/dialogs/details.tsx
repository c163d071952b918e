import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isolate } from "../../../../../js/catalogue.ts";
import { detailsForm, type HistoryCatalogue, setDetails } from "../../../common/app-rules/rules.ts";
import { words } from "../../../common/language/language.ts";
import { Dialog } from "../../../common/ui/dialog.tsx";
import { loadArchive } from "../../history/archive.ts";
import { DetailsFields } from "../../history/details-fields.tsx";
import { detailsText } from "../../history/details-words.ts";
import { NameField } from "../../history/fields.tsx";
import { historyText } from "../../history/words.ts";
import { rememberLineUp } from "../remembered.ts";
import { lineName } from "../speech.ts";
import type { OpenNight } from "../use-night.ts";
import { Form } from "./form.tsx";
import { laneDialogText } from "./words.ts";

/** The night's centre, lanes, oil pattern and note, and the balls of the game that is shown. */
export function DetailsDialog({ night, onClose }: { night: OpenNight; onClose(): void }): VNode {
  const [t, history] = [words(detailsText), words(historyText)];
  const { id, record, view, change } = night;
  const [form, setForm] = useState(() => detailsForm(JSON.stringify(record), view.game));
  const [catalogue, setCatalogue] = useState<HistoryCatalogue | null>(null);
  useEffect(() => {
    // The history only suggests names here, so the form works without it.
    void loadArchive()
      .then((archive) => archive.history.catalogue())
      .catch(() => null)
      .then(setCatalogue);
  }, []);

  function save(): void {
    const next = setDetails(JSON.stringify(record), view.game, form);
    change(next, history.saved);
    if (!view.isFinished) rememberLineUp(id, next.record);
  }

  return (
    <Dialog title={words(laneDialogText).details} onClose={onClose}>
      <Form submit={history.save} onSubmit={save} onClose={onClose}>
        <DetailsFields
          catalogue={catalogue}
          value={form.details}
          onChange={(details) => setForm({ ...form, details })}
        />
        {form.balls.map(
          (ball, line) =>
            ball !== null && (
              <NameField
                key={line}
                label={form.balls.length === 1 ? t.ball : t.ballOf(isolate(lineName(view, line)))}
                known={catalogue?.balls ?? []}
                value={ball}
                onChange={(typed) => setForm({ ...form, balls: form.balls.with(line, typed) })}
              />
            ),
        )}
      </Form>
    </Dialog>
  );
}
