import { useEffect, useMemo, useRef } from "preact/hooks";
import { words } from "../../common/language/language.ts";
import { type Entry, isSame } from "../../common/storage/entry.ts";
import type { FollowedEntry } from "../../common/storage/use-entry.ts";
import { announce } from "../../common/ui/announce.tsx";
import { type Players, resultLabel, turnLabel } from "./players.ts";
import {
  type Action,
  changeMatch,
  type Decided,
  decided,
  type Match,
  type MatchCommand,
  type Position,
  type SavedMatch,
  type TableView,
} from "./rules.ts";
import { contentOf, tryToOpen } from "./saved-match.ts";
import { describeEvent } from "./sentences.ts";
import { tableText } from "./table-words.ts";

/** A stored match, and every way to change it. Each change is stored at once. */
export interface LiveMatch extends TableView {
  id: string;
  /** The same object for as long as the record stays the same. */
  position: Position;
  game: Match;
  /** Whether another tab has changed the match since this one opened or changed it. */
  isFollowing: boolean;
  /** Throws what the rules refuse. */
  play(action: Action): void;
  playOut(actions: Action[]): void;
  /** Who is winning, once the match is as good as over. */
  decided: Decided | null;
  end(): void;
  /** Null when there is nothing to take back. */
  takeBack: (() => void) | null;
  giveUp(): void;
  noteHelp(): void;
  noteSent(): void;
  rename(names: SavedMatch["names"]): void;
}

export interface StoredMatch {
  entry: Entry;
  opened: TableView;
  followed: FollowedEntry;
}

export function useMatch({ entry, opened, followed: { latest, save } }: StoredMatch): LiveMatch {
  const { saved, finished, canTakeBack, canGiveUp } = opened;
  const record = JSON.stringify(saved.record);
  const position = useMemo(() => opened.position, [record]);
  const verdict = useMemo(() => decided(saved), [record, finished]);
  const firstSeen = useRef(entry);

  /** A command meant for a position that has since moved on, by a second tap or another tab, is dropped. */
  const run = (command: MatchCommand): void => {
    const newest = latest();
    const current = typeof newest === "string" ? null : tryToOpen(newest.data);
    if (current === null || "error" in current) return;
    if (JSON.stringify(current.saved.record) !== record || current.saved.resigned !== saved.resigned) return;
    save(contentOf(changeMatch(current.saved, command)));
  };
  const takeBack = (): void => {
    announce(words(tableText).undone);
    run({ do: "take-back" });
  };

  useAnnouncements(position, saved, finished ? resultLabel(opened) : null);
  return {
    ...opened,
    id: entry.id,
    position,
    game: position.game,
    isFollowing: !isSame(entry.data, firstSeen.current.data) && !entry.isOwn,
    play: (action) => finished || run({ do: "play", action }),
    playOut: (actions) => finished || run({ do: "play-out", actions }),
    decided: verdict,
    end: () => verdict?.canEnd && run({ do: "end" }),
    takeBack: canTakeBack ? takeBack : null,
    giveUp: () => canGiveUp && run({ do: "give-up" }),
    noteHelp: () => saved.helped || run({ do: "note-help" }),
    noteSent: () => saved.unsent && run({ do: "note-sent" }),
    rename: (names) => run({ do: "rename", names }),
  };
}

/** Speaks each action, and then whose turn it is, or the `result`. */
export function useAnnouncements(position: Position, players: Players, result: string | null): void {
  const { game } = position;
  const played = game.record.actions.length;
  const heard = useRef(played);
  useEffect(() => {
    const sentences = played > heard.current ? position.latest.map((event) => describeEvent(event, players)) : [];
    heard.current = played;
    if (game.phase === "draft") return;
    announce([...sentences, result ?? `${turnLabel(players, game.turn)}.`].join(" "));
  }, [position, result === null]);
}
