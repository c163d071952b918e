import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isolate } from "../../../../../js/catalogue.ts";
import { bowlingErrorText, isBowlingProblem } from "../../../../../js/element/error-words.ts";
import { digits, language, words } from "../../../common/language/language.ts";
import { Dialog } from "../../../common/ui/dialog.tsx";
import { Problem } from "../../../common/ui/states.tsx";
import { type Rules, reading, type Scorecard, viewGame } from "../../card/rules.ts";
import type { Shown } from "../followed-night.tsx";
import { lineName } from "../speech.ts";
import type { OpenNight } from "../use-night.ts";
import { laneText } from "../words.ts";
import { Field, Form, wholeNumber } from "./form.tsx";
import { laneDialogText } from "./words.ts";

interface Props {
  night: OpenNight;
  onClose(): void;
}

export function PasteDialog({ night, line, pasted, onClose }: Props & { line: number; pasted: string }): VNode {
  const t = words(laneDialogText);
  const { rules } = night.view;
  const name = isolate(lineName(night.view, line));
  const [text, setText] = useState(pasted);
  const { card, problem } = read(text, rules);

  function save(): void {
    if (card)
      night.change(night.attempt({ action: "set-balls", line, balls: card.balls }), t.entered(name, card.total));
  }

  return (
    <Dialog title={t.paste} onClose={onClose}>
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
        {card && (
          <bowling-scorecard
            game={card.balls}
            scoring={rules.scoring}
            no-tap={rules.noTap}
            short={rules.short}
            hide="heading"
          />
        )}
        <ReplacementNote night={night} lines={[line]} />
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

/** The totals of several lines are one step to undo. A field that is left empty changes nothing. */
export function TotalsDialog({ night, lines, onClose }: Props & { lines: number[] }): VNode {
  const t = words(laneDialogText);
  const { view } = night;
  const nameOf = (line: number): string => isolate(lineName(view, line));
  const held = (line: number): string =>
    view.lines[line]?.state === "total" ? digits(view.lines[line].totals.scratch) : "";
  const [typed, setTyped] = useState(() => new Map(lines.map((line) => [line, held(line)])));
  const filled = [...typed].filter(([, text]) => text.trim() !== "");

  function save(): void {
    let next: Shown = night;
    const message = filled.map(([line, text]) => {
      const total = wholeNumber(text, t.totalOf(nameOf(line)));
      next = night.attempt({ action: "set-total", line, total }, next);
      return t.entered(nameOf(line), total);
    });
    night.change(next, message.join(" "));
  }

  return (
    <Dialog title={lines.length > 1 ? words(laneText).enterTotals : t.enterTotal} onClose={onClose}>
      <Form submit={t.save} ready={filled.length > 0} onSubmit={save} onClose={onClose}>
        {[...typed].map(([line, text], place) => (
          <Field
            key={line}
            label={t.totalOf(nameOf(line))}
            value={text}
            onChange={(text) => setTyped(new Map(typed).set(line, text))}
            numeric
            autofocus={place === 0}
            selects
            enterKeyHint={place + 1 < typed.size ? "next" : "done"}
          />
        ))}
        <ReplacementNote night={night} lines={lines.filter((line) => view.lines[line]?.state !== "total")} />
      </Form>
    </Dialog>
  );
}

function ReplacementNote({ night: { view }, lines }: { night: OpenNight; lines: number[] }): VNode | null {
  const holdsSomething = lines.some((line) => {
    const { card, state } = view.lines[line] ?? {};
    return card ? card.scorecard.balls.length > 0 : state === "total" || state === "absent";
  });
  return holdsSomething ? <p class="small lane-note">{words(laneDialogText).replaces}</p> : null;
}
