import type { SavedSeason } from "../../common/app-rules/rules.ts";
import { observable } from "../../common/observable.ts";

/** A followed league that the list of leagues is to open for editing, beside any that it may replace. */
export const toEdit = observable<SavedSeason | null>(null);
