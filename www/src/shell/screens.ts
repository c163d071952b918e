import type { ComponentType } from "preact";
import { loadLaneRules } from "../bowling/card/load.ts";
import { loadClubRules } from "../bowling/embed/load.ts";
import { loadAppRules } from "../common/app-rules/load.ts";
import type { ScreenProps } from "../common/route.ts";
import { loadTableRules } from "../jungle/match/load.ts";
import { HomeScreen } from "./home/home-screen.tsx";

/** Each screen by the first part of its address. A screen's code, styles and wasm load when it is first opened. */
export const SCREENS: Record<string, () => Promise<ComponentType<ScreenProps>>> = {
  "": async () => HomeScreen,
  lane: async () => (await beside(import("../bowling/lane/lane-screen.tsx"), loadLaneRules)).LaneScreen,
  board: async () =>
    (await beside(import("../bowling/lane/board/board-screen.tsx"), loadLaneRules, loadAppRules)).BoardScreen,
  recap: async () => (await beside(import("../bowling/recap/recap-screen.tsx"), loadAppRules)).RecapScreen,
  learn: async () => (await beside(import("../bowling/learn/learn-screen.tsx"), loadLaneRules)).LearnScreen,
  embed: async () =>
    (await beside(import("../bowling/embed/embed-screen.tsx"), loadLaneRules, loadAppRules, loadClubRules)).EmbedScreen,
  history: async () =>
    (await beside(import("../bowling/history/history-screen.tsx"), loadAppRules, loadLaneRules)).HistoryScreen,
  season: async () => (await beside(import("../bowling/season/season-screen.tsx"), loadAppRules)).SeasonScreen,
  tournament: async () =>
    (await beside(import("../bowling/tournament/tournament-screen.tsx"), loadAppRules)).TournamentScreen,
  league: async () => (await beside(import("../bowling/season/members/league-screen.tsx"), loadAppRules)).LeagueScreen,
  jungle: async () => (await beside(import("../jungle/lobby/jungle-screen.tsx"), loadTableRules)).JungleScreen,
  match: async () => (await beside(import("../jungle/table/match-screen.tsx"), loadTableRules)).MatchScreen,
  puzzle: async () => (await beside(import("../jungle/learn/puzzle-screen.tsx"), loadTableRules)).PuzzleScreen,
  settings: async () => (await beside(import("./settings/settings-screen.tsx"), loadAppRules)).SettingsScreen,
  bin: async () => (await beside(import("./recovery/bin-screen.tsx"), loadAppRules)).BinScreen,
  conflicts: async () =>
    (await beside(import("./recovery/conflicts-screen.tsx"), loadAppRules, loadTableRules)).ConflictsScreen,
  open: async () => (await beside(import("./open-screen.tsx"), loadAppRules, loadLaneRules, loadTableRules)).OpenScreen,
};

async function beside<Code>(code: Promise<Code>, ...loadWasm: (() => Promise<void>)[]): Promise<Code> {
  const [loaded] = await Promise.all([code, ...loadWasm.map((load) => load())]);
  return loaded;
}
