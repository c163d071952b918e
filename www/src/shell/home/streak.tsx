import "./welcome-back.css";
import { Flame } from "lucide-preact";
import type { VNode } from "preact";
import { words } from "../../common/language/language.ts";
import { href } from "../../common/route.ts";
import { useProgress } from "../../jungle/learn/progress.ts";
import { welcomeText } from "./welcome-words.ts";

/** The run of daily puzzles. Its flame is filled once today's is solved. */
export function Streak(): VNode | null {
  const t = words(welcomeText);
  const { streak, isDailySolved } = useProgress();
  if (streak === 0) return null;
  return (
    <a class="home-streak" href={href("puzzle", "daily")}>
      <Flame fill={isDailySolved ? "currentColor" : "none"} />
      <b>{t.streak(streak)}</b>
    </a>
  );
}
