import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Conflict } from "../../common/app-rules/rules.ts";
import { words } from "../../common/language/language.ts";
import { href } from "../../common/route.ts";
import { heldEntry } from "../../common/storage/memory.ts";
import { commit } from "../../common/storage/store.ts";
import { useStored } from "../../common/storage/use-entry.ts";
import { offerToTakeBack, sayNotStored } from "../../common/ui/recovery.tsx";
import { Screen } from "../../common/ui/screen.tsx";
import { Loading, Unread } from "../../common/ui/states.tsx";
import { showToast } from "../../common/ui/toast.tsx";
import { choiceTexts, isRemoval, subjectText } from "./conflict-wording.ts";
import { conflictText } from "./conflict-words.ts";
import { readConflicts } from "./conflicts.ts";
import { GameSummary } from "./summary.tsx";

const SHOWN = 50;
const SCREENS: Record<string, string> = { night: "lane", match: "match", season: "season", tournament: "tournament" };

export function ConflictsScreen(): VNode {
  const t = words(conflictText);
  const conflicts = useStored(() => readConflicts().catch(() => "unread" as const));
  if (conflicts === null) return <Loading />;
  const shown = conflicts === "unread" ? [] : conflicts.slice(0, SHOWN);
  return (
    <Screen title={t.title} class="narrow">
      {conflicts === "unread" ? <Unread /> : <p class="muted">{shown.length > 0 ? t.help : t.none}</p>}
      {[...new Set(shown.map(({ id }) => id))].map((id) => {
        const screen = SCREENS[heldEntry(id)?.kind ?? ""];
        return (
          <section key={id} class="panel stack">
            {screen ? (
              <div class="keeping-item">
                <GameSummary id={id} />
                <a class="button quiet" href={href(screen, id)}>
                  {t.open}
                </a>
              </div>
            ) : (
              <h2>{t.people}</h2>
            )}
            {shown
              .filter((conflict) => conflict.id === id)
              .map((conflict) => (
                <Question key={conflict.field} conflict={conflict} />
              ))}
          </section>
        );
      })}
    </Screen>
  );
}

function Question({ conflict }: { conflict: Conflict }): VNode {
  const t = words(conflictText);
  const { id, field, choices, clash } = conflict;
  const [isSettling, setSettling] = useState(false);
  const settle = async (value: unknown): Promise<void> => {
    if (isSettling) return;
    setSettling(true);
    await commit({ settle: [id, field, value] }).then(
      (outcome) => (field === "state" ? showToast(t.settled) : offerToTakeBack(t.settled, outcome)),
      sayNotStored,
    );
    setSettling(false);
  };
  const [texts, removal] = [choiceTexts(conflict), choices[1]];

  return (
    <div class="stack keeping-question">
      <h3>{subjectText(conflict)}</h3>
      {clash ? (
        <>
          <p>{t.clashes[clash]}</p>
          {removal && (
            <div class="keeping-item">
              <p>{texts[0]}</p>
              <button type="button" class="button danger" onClick={() => settle(removal.value)}>
                {t.remove}
              </button>
            </div>
          )}
        </>
      ) : (
        choices.map(({ value }, place) => (
          <div key={texts[place]} class="keeping-item keeping-choice">
            <p>
              <b>{texts[place]}</b>
              {place === 0 && <span class="muted small">{t.counts}</span>}
            </p>
            <button
              type="button"
              class="button"
              aria-label={isRemoval(conflict, value) ? undefined : t.keepThat(texts[place] ?? "")}
              onClick={() => settle(value)}
            >
              {isRemoval(conflict, value) ? t.remove : t.keep}
            </button>
          </div>
        ))
      )}
    </div>
  );
}
