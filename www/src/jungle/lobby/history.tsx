import { Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { digits, formatDate, words } from "../../common/language/language.ts";
import { href } from "../../common/route.ts";
import { moveToBin } from "../../common/storage/bin.ts";
import { type Entry, lastPlayed } from "../../common/storage/entry.ts";
import { useEntries } from "../../common/storage/use-entry.ts";
import { BinLink, ConflictNotice, offerToPutBack, sayNotStored } from "../../common/ui/keeping.tsx";
import { keepingText } from "../../common/ui/keeping-words.ts";
import { Problem } from "../../common/ui/states.tsx";
import { isYou, nameOf, nearSeat, otherSeat, resultLabel } from "../match/players.ts";
import type { Level, TableView } from "../match/rules.ts";
import { tryToOpen } from "../match/saved-match.ts";
import { options } from "../match/settings.ts";
import { jungleText } from "../match/words.ts";
import { lobbyText } from "./words.ts";

const PAGE_SIZE = 8;

export interface PastMatch extends TableView {
  entry: Entry;
}

export interface History {
  /** Newest first. */
  matches: PastMatch[];
  unreadable: number;
}

export function useHistory(): History | null {
  const entries = useEntries("match");
  return useMemo(() => {
    if (entries === null) return null;
    const readable = entries.flatMap((entry) => {
      const opened = tryToOpen(entry.data);
      return "error" in opened ? [] : [{ ...opened, entry }];
    });
    return { matches: readable, unreadable: entries.length - readable.length };
  }, [entries]);
}

/** Matches from links are left out: one may have been taken over a move before its end. */
function recordAt(level: Level, matches: readonly PastMatch[]): number[] {
  const played = matches.filter(({ saved, finished }) => finished && !saved.shared && saved.computer?.level === level);
  const won = played.filter(({ saved, winner }) => winner !== null && isYou(saved, winner));
  const drawn = played.filter(({ winner }) => winner === null);
  const unaided = won.filter(({ saved }) => !saved.helped);
  return [won.length, unaided.length, drawn.length, played.length - won.length - drawn.length];
}

export function PlayerRecord({ matches }: History): VNode {
  const t = words(lobbyText);
  const columns = [t.won, t.unaided, t.drawn, t.lost];
  return (
    <section class="panel stack">
      <h2>{t.record}</h2>
      <table class="table-record">
        <thead>
          <tr>
            {[t.level, ...columns].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {options().levels.map((level) => (
            <tr key={level}>
              <th scope="row">{words(jungleText).levels[level]}</th>
              {recordAt(level, matches).map((count, column) => (
                <td key={columns[column]}>{digits(count)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function PastMatches({ matches, unreadable }: History): VNode {
  const t = words(lobbyText);
  const [shown, setShown] = useState(PAGE_SIZE);
  return (
    <section class="panel stack">
      <div class="table-matches-head">
        <h2>{t.matches}</h2>
        <BinLink />
      </div>
      {unreadable > 0 && <Problem>{t.unreadable(unreadable)}</Problem>}
      <ConflictNotice count={matches.filter(({ entry }) => entry.rivals).length} />
      {matches.length === 0 && <p class="muted">{t.noMatches}</p>}
      <ul class="table-matches plain-list">
        {matches.slice(0, shown).map((match) => (
          <MatchRow key={match.entry.id} match={match} />
        ))}
      </ul>
      {matches.length > shown && (
        <button type="button" class="button" onClick={() => setShown(shown + 2 * PAGE_SIZE)}>
          {t.showMore}
        </button>
      )}
    </section>
  );
}

function MatchRow({ match }: { match: PastMatch }): VNode {
  const t = words(lobbyText);
  const { entry, saved, finished } = match;
  const title = t.versus(nameOf(saved, nearSeat(saved)), nameOf(saved, otherSeat(nearSeat(saved))));
  const facts = [
    formatDate(lastPlayed(entry)),
    saved.computer && words(jungleText).levels[saved.computer.level],
    saved.daily && t.daily,
    saved.shared && t.fromLink,
    entry.rivals && words(keepingText).twoVersions,
  ];
  const remove = (): Promise<void> =>
    moveToBin([entry]).then(() => offerToPutBack(t.removed, [entry.id]), sayNotStored);
  return (
    <li>
      <a href={href("match", entry.id)}>
        <b>{title}</b>
        <span>{finished ? resultLabel(match) : t.unfinished}</span>
        <span class="muted small">{facts.filter(Boolean).join(" – ")}</span>
      </a>
      <button type="button" class="icon-button" aria-label={t.remove(title)} onClick={remove}>
        <Trash2 />
      </button>
    </li>
  );
}
