import { QrCode as CodeIcon, Pencil, Plus, Printer } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isolate } from "../../../../js/catalogue.ts";
import type { EntrantView, Link, TournamentLane, TournamentView } from "../../common/app-rules/rules.ts";
import { digits, words } from "../../common/language/language.ts";
import { addressOf, HAS_ADDRESS } from "../../common/share/address.ts";
import { QrCode } from "../../common/share/qr-code.tsx";
import { ShareDialog } from "../../common/share/share-dialog.tsx";
import { EntrantDialog } from "./entrant-dialog.tsx";
import { tryTo } from "./problems.ts";
import { PrintedHeading } from "./results.tsx";
import { nightFor, takeUpNight } from "./take-up-night.ts";
import type { TournamentProps } from "./use-tournament.ts";
import { tournamentText } from "./words.ts";

export function LanesTab({ tournament }: TournamentProps): VNode {
  const t = words(tournamentText);
  const { view } = tournament;
  const [edited, edit] = useState<{ entrant?: EntrantView } | null>(null);
  const [link, share] = useState<Link | null>(null);
  /** What was last sent to the printer: the lists, or else the slips with each one's address. */
  const [printed, setPrinted] = useState<{ slips?: [TournamentLane, string][] } | null>(null);
  useEffect(() => void (printed && print()), [printed]);

  const linkOf = (lane: number): Link => ({ lane: nightFor(tournament, { lane }) });
  const isInUse = (lane: TournamentLane): boolean => bowlersOn(view, lane).some(({ withdrawn }) => !withdrawn);
  const slipOf = async (lane: TournamentLane): Promise<[TournamentLane, string]> => [
    lane,
    HAS_ADDRESS ? await addressOf(JSON.stringify(linkOf(lane.number))) : "",
  ];
  const printSlips = async (): Promise<void> =>
    setPrinted({ slips: await Promise.all(view.lanes.filter(isInUse).map(slipOf)) });
  return (
    <>
      <div class="row screen-only tournament-tools">
        <button type="button" class="button primary" onClick={() => edit({})}>
          <Plus /> {t.addEntrant}
        </button>
        <button type="button" class="button" onClick={() => setPrinted({})}>
          <Printer /> {t.printLanes}
        </button>
        <button type="button" class="button" onClick={printSlips}>
          <Printer /> {t.printSlips}
        </button>
      </div>
      {printed?.slips ? (
        printed.slips.map(([lane, address]) => <Slip key={lane.number} {...{ view, lane, address }} />)
      ) : (
        <PrintedHeading view={view} />
      )}
      <div class={`tournament-lanes ${printed?.slips ? "screen-only" : ""}`}>
        {view.lanes.map((lane) => (
          <section key={lane.number} class="panel tournament-lane">
            <LaneHeading lane={lane} />
            <ul class="plain-list">
              {bowlersOn(view, lane).map((entrant) => (
                <li key={entrant.id}>
                  <button type="button" class="button quiet" onClick={() => edit({ entrant })}>
                    <bdi>{entrant.name}</bdi>
                    <span class="muted small">
                      {entrant.withdrawn
                        ? t.withdrawn
                        : [entrant.team && isolate(entrant.team), entrant.handicap && t.handicapOf(entrant.handicap)]
                            .filter(Boolean)
                            .join(" – ")}
                    </span>
                    <Pencil class="screen-only" />
                  </button>
                </li>
              ))}
            </ul>
            {isInUse(lane) && (
              <div class="row screen-only">
                <button type="button" class="button small" onClick={() => tryTo(() => share(linkOf(lane.number)))}>
                  <CodeIcon /> {t.byPhone}
                </button>
                <button
                  type="button"
                  class="button small"
                  onClick={() => tryTo(() => void takeUpNight(nightFor(tournament, { lane: lane.number })))}
                >
                  {t.onThisDevice}
                </button>
              </div>
            )}
          </section>
        ))}
      </div>
      {edited && <EntrantDialog tournament={tournament} entrant={edited.entrant} onClose={() => edit(null)} />}
      {link && <ShareDialog link={link} onClose={() => share(null)} />}
    </>
  );
}

function bowlersOn({ entrants }: TournamentView, lane: TournamentLane): EntrantView[] {
  return lane.entrants.flatMap((place) => entrants[place] ?? []);
}

function LaneHeading({ lane: { number, inGames } }: { lane: TournamentLane }): VNode {
  const t = words(tournamentText);
  return (
    <h2>
      {t.lane(number)}{" "}
      <span class="muted small">{inGames.length > 1 && t.thenLanes(inGames.map(digits).join(t.comma))}</span>
    </h2>
  );
}

function Slip({ view, lane, address }: { view: TournamentView; lane: TournamentLane; address: string }): VNode {
  const t = words(tournamentText);
  const bowlers = bowlersOn(view, lane).filter(({ withdrawn }) => !withdrawn);
  const blanks = [...(bowlers[0]?.games.map((_, game) => t.game(game + 1)) ?? []), t.columns.total, t.signature];
  return (
    <section class="tournament-printed tournament-slip">
      <div>
        <LaneHeading lane={lane} />
        <PrintedHeading view={view} />
        <table>
          <thead>
            <tr>
              {[t.columns.name, ...blanks].map((heading) => (
                <th key={heading}>{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {bowlers.map(({ id, name, handicap }) => (
              <tr key={id}>
                <th scope="row">
                  <bdi>{name}</bdi> <small>{handicap !== 0 && t.handicapOf(handicap)}</small>
                </th>
                {blanks.map((heading) => (
                  <td key={heading} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {address && (
        <p class="small">
          <QrCode address={address} /> {t.scanToScore}
        </p>
      )}
    </section>
  );
}
