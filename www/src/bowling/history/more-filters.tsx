import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { isolate } from "../../../../js/catalogue.ts";
import { type HistoryCatalogue, historyOptions } from "../../common/app-rules/rules.ts";
import { words } from "../../common/language/language.ts";
import { Select } from "../../common/ui/select.tsx";
import { detailsText } from "./details-words.ts";
import { type View, withChosen } from "./view.ts";
import { historyText } from "./words.ts";

/** Safari refuses an address that changes with every letter. */
const TYPING_PAUSE_MS = 300;

interface Props {
  catalogue: HistoryCatalogue;
  view: View;
  show(change: Partial<View>): void;
}

/** Each is offered only if some game has one, or the address asks for one. */
export function MoreFilters({ catalogue: { centres, lanes, oils, balls, hasNotes }, view, show }: Props): VNode | null {
  const [t, details] = [words(historyText), words(detailsText)];
  const known = { centre: centres, lanes, oil: oils, ball: balls };
  const menus = (["centre", "lanes", "oil", "ball"] as const)
    .map((choice) => ({ choice, ...withChosen(known[choice], view[choice]) }))
    .filter(({ names }) => names.length > 0);
  const searches = hasNotes || view.note !== null;
  if (menus.length === 0 && !searches) return null;

  return (
    <div class="history-span">
      {menus.map(({ choice, names, chosen }) => (
        <Select<string | null>
          key={choice}
          label={details[choice]}
          value={chosen}
          options={[[null, t.any], ...names.map((name) => [name, isolate(name)] as const)]}
          onChange={(name) => show({ [choice]: name })}
        />
      ))}
      {searches && <NoteSearch asked={view.note ?? ""} search={(note) => show({ note: note || null })} />}
    </div>
  );
}

function NoteSearch({ asked, search }: { asked: string; search(text: string): void }): VNode {
  const [typed, setTyped] = useState<string | null>(null);
  useLayoutEffect(() => {
    if (typed === null) return;
    const pause = setTimeout(() => {
      search(typed);
      setTyped(null);
    }, TYPING_PAUSE_MS);
    return () => clearTimeout(pause);
  }, [typed, search]);

  return (
    <label class="field">
      <span>{words(historyText).searchNotes}</span>
      <input
        type="search"
        dir={(typed ?? asked) === "" ? undefined : "auto"}
        maxLength={historyOptions().longestName}
        value={typed ?? asked}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      />
    </label>
  );
}
