import { Check, Flame, Puzzle } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { digits, words } from "../../common/language/language.ts";
import { href } from "../../common/route.ts";
import { Screen } from "../../common/ui/screen.tsx";
import { useProgress } from "./progress.ts";
import { learnText } from "./words.ts";
import "./puzzles.css";

export function PuzzleList(): VNode {
  const t = words(learnText);
  const { grades, solved } = useProgress();
  return (
    <Screen title={t.puzzles} up={href("jungle")}>
      <PuzzleOfTheDay />
      {[...new Set(grades)].map((moves) => {
        const numbers = grades.flatMap((grade, place) => (grade === moves ? place + 1 : []));
        return (
          <section key={moves} class="panel stack table-puzzles">
            <h2>
              {t.winIn(moves)}
              <small class="muted">
                {t.solvedOf(numbers.filter((number) => solved.includes(number)).length, numbers.length)}
              </small>
            </h2>
            <ul class="plain-list">
              {numbers.map((number) => (
                <li key={number}>
                  <a
                    class={`button ${solved.includes(number) ? "primary" : ""}`}
                    href={href("puzzle", number)}
                    aria-label={solved.includes(number) ? t.solvedLabel(number) : t.puzzle(number)}
                  >
                    {digits(number)} {solved.includes(number) && <Check />}
                  </a>
                </li>
              ))}
            </ul>
          </section>
        );
      })}
    </Screen>
  );
}

/** `children` are more buttons. */
export function PuzzleOfTheDay({ children }: { children?: ComponentChildren }): VNode {
  const t = words(learnText);
  const { grades, daily, isDailySolved, streak } = useProgress();
  return (
    <section class="panel stack table-puzzles daily">
      <h2>
        <Puzzle /> {t.daily}
        {streak > 0 && (
          <small>
            <Flame /> {t.streak(streak)}
          </small>
        )}
      </h2>
      <p class="muted small">{isDailySolved ? t.solvedToday : t.winIn(grades[daily - 1] ?? 0)}</p>
      <div class="row">
        <a class="button" href={href("puzzle", "daily")}>
          {t.solve}
        </a>
        {children}
      </div>
    </section>
  );
}
