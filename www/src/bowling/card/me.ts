import { preference } from "../../common/storage/preferences.ts";

/** The bowler whom the history and a first night open on: false for everyone, and null until that is chosen. */
export const chosenMe = preference<string | false | null>("me", (stored) =>
  typeof stored === "string" || stored === false ? stored : null,
);
