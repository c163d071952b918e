import "./welcome-back.css";
import { Flame } from "lucide-preact";
import type { VNode } from "preact";
import { words } from "../../common/language/language.ts";
import { href } from "../../common/route.ts";
import { useProgress } from "../../jungle/learn/progress.ts";
import { welcomeText } from "./welcome-words.ts";

/** The run of daily puzzles, and whether today's is still to do. */
export function Streak(): VNode | null {
  const t = words(welcomeText);
  const { streak, isDailySolved } = useProgress();
  if (streak === 0) return null;
  return (
    <a class="home-streak" href={href("puzzle", "daily")}>
      <Flame />
      <span>
        <b>{t.streak(streak)}</b> {isDailySolved ? t.solvedToday : t.solveToday}
      </span>
    </a>
  );
}
