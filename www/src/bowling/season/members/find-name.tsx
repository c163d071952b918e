import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { teamName, type Wording } from "../../../../../js/season/wording.ts";
import { namesLike } from "../../../common/app-rules/rules.ts";
import { words } from "../../../common/language/language.ts";
import { TextField } from "../fields.tsx";
import { attempt } from "../problems.ts";
import { followText } from "./words.ts";

const SHOWN = 6;

/** For the search alone, an accent makes no difference. */
const plain = (text: string): string => text.normalize("NFD").replace(/[\u0300-\u036f]/g, "");

export function FindName({ wording, onFound }: { wording: Wording; onFound(name: string): void }): VNode {
  const [t, { bowlers }] = [words(followText), wording.sheet.standings];
  const [typed, setTyped] = useState("");
  const names = bowlers.map(({ name }) => plain(name));
  const places = (typed.trim() && attempt(() => namesLike(names, plain(typed))).value) || [];
  // Names that begin so come first, and then the shortest, so that one which is part of many others can be reached.
  const begins = (name: string): number =>
    Number(plain(name).toLowerCase().startsWith(plain(typed).trim().toLowerCase()));
  const found = [...places]
    .flatMap((place) => bowlers[place] ?? [])
    .sort((one, other) => begins(other.name) - begins(one.name) || one.name.length - other.name.length);
  const submit = (event: Event): void => {
    event.preventDefault();
    const [first, second] = found;
    if (first && (!second || begins(first.name) > begins(second.name))) onFound(first.name);
  };
  return (
    <form class="panel stack screen-only" onSubmit={submit}>
      <TextField label={t.findName} value={typed} onChange={setTyped} />
      {found.length > 0 && (
        <div class="season-matches">
          {found.slice(0, SHOWN).map(({ name, team }) => (
            <button key={name} type="button" class="button" onClick={() => onFound(name)}>
              <bdi>{name}</bdi>{" "}
              <bdi class="muted small">{team === null ? wording.t.substitutes : teamName(wording, team)}</bdi>
            </button>
          ))}
        </div>
      )}
      <p class="muted small" role="status">
        {typed.trim() && found.length === 0 ? t.noName : t.findHelp}
      </p>
    </form>
  );
}
