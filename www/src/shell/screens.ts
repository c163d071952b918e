import type { ComponentType } from "preact";
import { loadLaneRules } from "../bowling/card/load.ts";
import { loadClubRules } from "../bowling/embed/load.ts";
import { loadHistoryRules } from "../bowling/history/load.ts";
import { loadSeasonRules } from "../bowling/season/load.ts";
import { loadRecords } from "../common/records/load.ts";
import type { ScreenProps } from "../common/route.ts";
import { loadTableRules } from "../jungle/match/load.ts";
import { HomeScreen } from "./home/home-screen.tsx";

/** Each screen by the first part of its address. A screen's code, styles and wasm load when it is first opened. */
export const SCREENS: Record<string, () => Promise<ComponentType<ScreenProps>>> = {
  "": async () => HomeScreen,
  lane: async () => (await beside(import("../bowling/lane/lane-screen.tsx"), loadLaneRules)).LaneScreen,
  board: async () =>
    (await beside(import("../bowling/lane/board/board-screen.tsx"), loadLaneRules, loadHistoryRules)).BoardScreen,
  recap: async () => (await beside(import("../bowling/recap/recap-screen.tsx"), loadHistoryRules)).RecapScreen,
  learn: async () => (await beside(import("../bowling/learn/learn-screen.tsx"), loadLaneRules)).LearnScreen,
  embed: async () =>
    (await beside(import("../bowling/embed/embed-screen.tsx"), loadLaneRules, loadHistoryRules, loadClubRules))
      .EmbedScreen,
  history: async () =>
    (await beside(import("../bowling/history/history-screen.tsx"), loadHistoryRules, loadLaneRules)).HistoryScreen,
  season: async () => (await beside(import("../bowling/season/season-screen.tsx"), loadSeasonRules)).SeasonScreen,
  jungle: async () => (await beside(import("../jungle/lobby/jungle-screen.tsx"), loadTableRules)).JungleScreen,
  match: async () => (await beside(import("../jungle/table/match-screen.tsx"), loadTableRules)).MatchScreen,
  puzzle: async () => (await beside(import("../jungle/learn/puzzle-screen.tsx"), loadTableRules)).PuzzleScreen,
  settings: async () => (await beside(import("./settings/settings-screen.tsx"), loadRecords)).SettingsScreen,
  bin: async () => (await beside(import("./keeping/bin-screen.tsx"), loadRecords)).BinScreen,
  conflicts: async () => (await beside(import("./keeping/conflicts-screen.tsx"), loadRecords)).ConflictsScreen,
  open: async () => (await beside(import("./open-screen.tsx"), loadRecords, loadLaneRules, loadTableRules)).OpenScreen,
};

async function beside<Code>(code: Promise<Code>, ...loadWasm: (() => Promise<void>)[]): Promise<Code> {
  const [loaded] = await Promise.all([code, ...loadWasm.map((load) => load())]);
  return loaded;
}
