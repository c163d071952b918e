import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { SavedSeason } from "../../common/app-rules/rules.ts";
import { words } from "../../common/language/language.ts";
import { go } from "../../common/route.ts";
import { writesOf } from "../../common/storage/memory.ts";
import { keepWrites } from "../../common/storage/writing.ts";
import { Problem } from "../../common/ui/states.tsx";
import { attempt } from "./problems.ts";
import { seasonEditor } from "./season-editor.ts";
import { keepNewSeason } from "./setup/keep.ts";
import { useSeason } from "./use-season.ts";
import { leagueText } from "./words.ts";

interface Props {
  /** The stored league of which the file is another edition. */
  id: string;
  file: SavedSeason;
  onDone(): void;
}

/** A captain opens the league's file again each week, but a secretary may be opening last year's. */
export function UpdateOffer({ id, file, onDone }: Props): VNode | null {
  const t = words(leagueText);
  const season = useSeason(id);
  const [problem, setProblem] = useState<string>();
  const offer = useRef<HTMLElement>(null);
  useEffect(() => offer.current?.focus(), [typeof season]);
  if (typeof season === "string") return null;

  const lost = seasonEditor().lostTo(season.text, JSON.stringify(file)) ?? 0;
  const replace = (): void => {
    const copy = writesOf({ keepCopy: id });
    season.change({ replace: file.season }, t.updated);
    void keepWrites(copy);
    onDone();
  };
  return (
    <section ref={offer} class="panel stack" tabIndex={-1}>
      <p>{t.isHere}</p>
      {lost > 0 && <Problem>{t.wouldLose(lost)}</Problem>}
      {problem && <Problem>{problem}</Problem>}
      <div class="row">
        <button
          type="button"
          class={`button ${lost > 0 ? "danger" : "primary"}`}
          onClick={() => setProblem(attempt(replace).problem)}
        >
          {t.update}
        </button>
        <button type="button" class="button" onClick={() => keepNewSeason(file, go)}>
          {t.keepBoth}
        </button>
      </div>
    </section>
  );
}
