// The place in the list, kept while one of its nights is open at the lane or as a recap.

import { route, waysBack } from "../../common/route.ts";
import { addressOf, type View } from "./view.ts";

export interface Bookmark {
  view: View;
  /** How many nights were listed. */
  limit: number;
  night: string;
  /** How far that night was from the top of the window. */
  top: number;
  /** Failing that night, how far the page was scrolled. */
  scrolled: number;
}

const NEARBY_SCREENS = ["history", "lane", "recap", "board"];

let kept: Bookmark | null = null;

route.subscribe(() => {
  if (!NEARBY_SCREENS.includes(route.get()[0] ?? "")) dropBookmark();
});

export function bookmark(): Bookmark | null {
  return kept;
}

export function keepBookmark(place: Bookmark): void {
  kept = place;
  waysBack.set(place.night, addressOf(place.view));
}

export function dropBookmark(): void {
  kept = null;
  waysBack.clear();
}
