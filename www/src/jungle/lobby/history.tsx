import { Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { digits, formatDate, words } from "../../common/language/language.ts";
import { href } from "../../common/route.ts";
import { BinLink, ConflictNotice, moveToBin, sayNotStored } from "../../common/ui/recovery.tsx";
import { recoveryText } from "../../common/ui/recovery-words.ts";
import { Problem } from "../../common/ui/states.tsx";
import { whoseTurn } from "../away/whose-turn.ts";
import { awayText } from "../away/words.ts";
import { dailyText } from "../daily/words.ts";
import { journeyText } from "../journey/words.ts";
import type { History, PastMatch } from "../match/history.ts";
import { nameOf, nearSeat, otherSeat, resultLabel } from "../match/players.ts";
import { jungleText } from "../match/words.ts";
import { lobbyText } from "./words.ts";

const PAGE_SIZE = 8;

export function PlayerRecord({ levels }: History): VNode {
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
          {levels.map(({ level, won, unaided, drawn, lost }) => (
            <tr key={level}>
              <th scope="row">{words(jungleText).levels[level]}</th>
              {[won, unaided, drawn, lost].map((count, column) => (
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
      <ConflictNotice count={matches.reduce((sum, { entry }) => sum + entry.conflicts, 0)} />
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
    formatDate(entry.changed),
    saved.computer &&
      (saved.computer.rival ? words(journeyText).title : words(jungleText).levels[saved.computer.level]),
    saved.daily && words(dailyText).deal,
    saved.shared && t.fromLink,
    saved.away && words(awayText).byLink,
    entry.conflicts > 0 && words(recoveryText).toSettle,
  ];
  const remove = (): Promise<void> => moveToBin(entry.id, t.removed).catch(sayNotStored);
  return (
    <li>
      <a href={href("match", entry.id)}>
        <b>{title}</b>
        <span>{whoseTurn(saved) ?? (finished ? resultLabel(match) : t.unfinished)}</span>
        <span class="muted small">{facts.filter(Boolean).join(" – ")}</span>
      </a>
      <button type="button" class="icon-button" aria-label={t.remove(title)} onClick={remove}>
        <Trash2 />
      </button>
    </li>
  );
}
