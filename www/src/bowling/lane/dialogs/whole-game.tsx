import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isolate } from "../../../../../js/catalogue.ts";
import { bowlingErrorText, isBowlingProblem } from "../../../../../js/element/error-words.ts";
import { digits, language, words } from "../../../common/language/language.ts";
import { Dialog } from "../../../common/ui/dialog.tsx";
import { Problem } from "../../../common/ui/states.tsx";
import { type Rules, reading, type Scorecard, setBalls, setTotal, viewGame } from "../../card/rules.ts";
import { bowlerName } from "../speech.ts";
import type { OpenNight } from "../use-night.ts";
import { laneText } from "../words.ts";
import { Field, Form, wholeNumber } from "./form.tsx";
import { laneDialogText } from "./words.ts";

interface Props {
  night: OpenNight;
  bowler: number;
  onClose(): void;
}

export function PasteDialog({ night, bowler, pasted, onClose }: Props & { pasted: string }): VNode {
  const t = words(laneDialogText);
  const { record, view } = night;
  const { rules } = view.lineUp;
  const name = isolate(bowlerName(view, bowler));
  const [text, setText] = useState(pasted);
  const { card, problem } = read(text, rules);

  function save(): void {
    if (card) night.change(setBalls(record, { bowler, game: view.game }, card.balls), t.entered(name, card.total));
  }

  return (
    <Dialog title={words(laneText).paste} onClose={onClose}>
      <Form submit={t.useGame} ready={card !== undefined} onSubmit={save} onClose={onClose}>
        <label class="field">
          <span>{t.gameOf(name)}</span>
          <textarea
            dir="ltr"
            rows={2}
            autofocus
            autocapitalize="characters"
            spellcheck={false}
            placeholder={digits("X 7/ 9- X -8 8/")}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        {problem && <Problem>{problem}</Problem>}
        <p class="small muted lane-reading" role="status">
          {card ? `${t.readAs[reading(text)]} ${t.comesTo(card.total, card.complete)}` : t.pasteHelp}
        </p>
        {card && <bowling-scorecard game={card.balls} scoring={rules.scoring} no-tap={rules.noTap} hide="heading" />}
        <ReplacementNote night={night} bowler={bowler} />
      </Form>
    </Dialog>
  );
}

function read(text: string, rules: Rules): { card?: Scorecard; problem?: string } {
  try {
    const { card } = viewGame(text, rules);
    return card.balls.length > 0 ? { card } : {};
  } catch (error) {
    if (!isBowlingProblem(error)) throw error;
    return { problem: bowlingErrorText(error, language()) };
  }
}

export function TotalDialog({ night, bowler, onClose }: Props): VNode {
  const t = words(laneDialogText);
  const { record, view } = night;
  const name = isolate(bowlerName(view, bowler));
  const [typed, setTyped] = useState("");

  function save(): void {
    const total = wholeNumber(typed, t.total);
    night.change(setTotal(record, { bowler, game: view.game }, total), t.entered(name, total));
  }

  return (
    <Dialog title={t.enterTotal} onClose={onClose}>
      <Form submit={t.save} ready={typed.trim() !== ""} onSubmit={save} onClose={onClose}>
        <Field label={t.totalOf(name)} value={typed} onChange={setTyped} numeric autofocus />
        <ReplacementNote night={night} bowler={bowler} />
      </Form>
    </Dialog>
  );
}

function ReplacementNote({ night: { view }, bowler }: Omit<Props, "onClose">): VNode | null {
  const { card, games } = view.bowlers[bowler] ?? {};
  const holdsSomething = card ? card.balls.length > 0 : games?.[view.game];
  return holdsSomething ? <p class="small lane-note">{words(laneDialogText).replaces}</p> : null;
}
