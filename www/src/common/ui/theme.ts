import { preference } from "../storage/preferences.ts";

export const THEMES = ["auto", "light", "dark"] as const;
export type Theme = (typeof THEMES)[number];

export const theme = preference<Theme>("theme", (stored) => THEMES.find((known) => known === stored) ?? "auto");
