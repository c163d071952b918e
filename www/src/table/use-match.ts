import { useEffect, useMemo, useRef } from "preact/hooks";
import { type Entry, WRITER } from "../storage/entry.ts";
import type { FollowedEntry } from "../storage/use-entry.ts";
import { words } from "../text/language.ts";
import { tableText } from "../text/table.ts";
import { announce } from "../ui/announce.tsx";
import { nearSeat, resultLabel, turnLabel } from "./players.ts";
import { type Position, positionOf } from "./position.ts";
import { type Action, apply, type OpenedMatch, openSavedMatch, type SavedMatch, undo } from "./rules.ts";
import { contentOf } from "./saved-match.ts";
import { describeEvent } from "./sentences.ts";

/** A stored match, and every way to change it. Each change is stored at once. */
export interface LiveMatch extends OpenedMatch {
  /** The same object for as long as the record stays the same. */
  position: Position;
  /** Whether another tab has changed the match since this one opened or changed it. */
  isFollowing: boolean;
  /** Throws what the rules refuse. */
  play(action: Action): void;
  /** Null when there is nothing to take back. */
  takeBack: (() => void) | null;
  giveUp(): void;
  noteHelp(): void;
  rename(names: SavedMatch["names"]): void;
}

export interface StoredMatch {
  entry: Entry;
  opened: OpenedMatch;
  followed: FollowedEntry;
}

export function useMatch({ entry, opened, followed: { latest, save } }: StoredMatch): LiveMatch {
  const { saved, game, finished } = opened;
  const record = JSON.stringify(saved.record);
  const position = useMemo(() => positionOf(game), [record]);
  const firstSeen = useRef(entry);

  // A draft is never taken back: both hands have been seen since, or it is still a secret.
  const earlier = useMemo(() => {
    const before = undo(game, saved.computer && nearSeat(saved));
    return before?.phase === "battle" ? before.record : null;
  }, [position]);

  /** A change meant for a position that has since moved on, by a second tap or another tab, is dropped. */
  const change = (changes: Partial<SavedMatch>): void => {
    const newest = latest();
    if (typeof newest === "string") return;
    const current = openSavedMatch(newest.data).saved;
    if (JSON.stringify(current.record) !== record || current.resigned !== saved.resigned) return;
    save(contentOf({ ...current, ...changes }));
  };
  const takeBack = (changes: Partial<SavedMatch>) => (): void => {
    announce(words(tableText).undone);
    change({ ...changes, helped: true });
  };

  useAnnouncements(opened, position);
  return {
    ...opened,
    position,
    isFollowing: entry !== firstSeen.current && entry.writer !== WRITER,
    play: (action) => finished || change({ record: apply(game, action).record }),
    takeBack: saved.resigned !== null ? takeBack({ resigned: null }) : earlier && takeBack({ record: earlier }),
    giveUp: () => finished || change({ resigned: saved.computer ? nearSeat(saved) : game.turn }),
    noteHelp: () => saved.helped || change({ helped: true }),
    rename: (names) => change({ names }),
  };
}

function useAnnouncements(opened: OpenedMatch, position: Position): void {
  const { saved, game, finished } = opened;
  const played = game.record.actions.length;
  const heard = useRef(played);
  useEffect(() => {
    const news = played > heard.current ? position.latest.map((event) => describeEvent(event, saved)) : [];
    heard.current = played;
    if (game.phase === "draft") return;
    announce([...news, finished ? resultLabel(opened) : `${turnLabel(saved, game.turn)}.`].join(" "));
  }, [position, finished]);
}
