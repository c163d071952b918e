import type { ComponentType } from "preact";
import { HomeScreen } from "../home/home-screen.tsx";

export interface ScreenProps {
  /** The parts of the address after the screen's own name. */
  path: readonly string[];
}

/** Each screen by the first part of its address. A screen's code and wasm load when it is first opened. */
export const SCREENS: Record<string, () => Promise<ComponentType<ScreenProps>>> = {
  "": async () => HomeScreen,
  embed: async () => (await import("../embed/embed-screen.tsx")).EmbedScreen,
  jungle: async () => (await import("../table/lobby/jungle-screen.tsx")).JungleScreen,
  match: async () => (await import("../table/match-screen.tsx")).MatchScreen,
  settings: async () => (await import("../settings/settings-screen.tsx")).SettingsScreen,
  open: async () => (await import("../share/open-screen.tsx")).OpenScreen,
  lane: async () => (await import("../lane/lane-screen.tsx")).LaneScreen,
  history: async () => (await import("../history/history-screen.tsx")).HistoryScreen,
  learn: async () => (await import("../learn/learn-screen.tsx")).LearnScreen,
};
