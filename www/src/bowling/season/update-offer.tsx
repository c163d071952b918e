import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isolate } from "../../../../js/catalogue.ts";
import { words } from "../../common/language/language.ts";
import { go } from "../../common/route.ts";
import { Problem } from "../../common/ui/states.tsx";
import { attempt } from "./problems.ts";
import type { SavedSeason } from "./rules.ts";
import { keepNewSeason } from "./setup/keep.ts";
import { useSeason } from "./use-season.ts";
import { leagueName } from "./wording.ts";
import { leagueText } from "./words.ts";

export interface Update {
  /** The stored league that has the file's name. */
  id: string;
  file: SavedSeason;
}

/** A captain opens the league's file again each week, but a secretary may be opening last year's. */
export function UpdateOffer({ id, file, onDone }: Update & { onDone(): void }): VNode {
  const t = words(leagueText);
  const season = useSeason(id);
  const [problem, setProblem] = useState<string>();
  const update = (): void => {
    if (typeof season === "string") return;
    const { problem } = attempt(() => season.change({ replace: file.season }, t.updated));
    setProblem(problem);
    if (problem === undefined) onDone();
  };
  return (
    <section class="panel stack">
      <p role="alert">{t.isHere(isolate(leagueName(file.season.name)))}</p>
      {problem && <Problem>{problem}</Problem>}
      <div class="row">
        <button type="button" class="button primary" disabled={typeof season === "string"} onClick={update}>
          {t.update}
        </button>
        <button type="button" class="button" onClick={() => keepNewSeason(file, go)}>
          {t.keepBoth}
        </button>
      </div>
    </section>
  );
}
