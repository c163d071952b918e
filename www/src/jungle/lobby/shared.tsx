import { Bot, Users } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { words } from "../../common/language/language.ts";
import { go, href } from "../../common/route.ts";
import { keepFromLink } from "../../common/storage/store.ts";
import { Dialog } from "../../common/ui/dialog.tsx";
import { Screen } from "../../common/ui/screen.tsx";
import { nameOf, otherSeat, SEATS } from "../match/players.ts";
import {
  type MatchDetails,
  type MatchRecord,
  type SavedMatch,
  type Seat,
  type Setup,
  startMatch,
} from "../match/rules.ts";
import { againstComputer, betweenFriends, dealMatch } from "../match/saved-match.ts";
import { chosenLevel } from "../match/settings.ts";
import { Replay } from "../review/replay.tsx";
import { Fan, LevelChoice, RulesInForce } from "./parts.tsx";
import { lobbyText } from "./words.ts";

interface Dealt {
  setup: Setup;
  seat?: Seat | null;
}

/** A deal that came in a link. Nothing is stored until it is played, and then as a new match. */
export function SharedDeal({ setup, seat }: Dealt): VNode {
  const t = words(lobbyText);
  const { position } = useMemo(() => startMatch({ from: "setup", setup }, {}), [setup]);
  return (
    <Screen title={t.sharedDeal} class="narrow">
      <section class="panel stack table-way">
        <Fan species={["wolf", "elephant", "lion", "vulture", "fox"]} />
        <p>{t.sharedDealHelp}</p>
        <DealOffer setup={setup} seat={seat} />
      </section>
      <RulesInForce position={position} />
    </Screen>
  );
}

/** A match that came in a link, to watch, and to carry on or play again as a new match. */
export function SharedMatch({
  record,
  names,
  resigned = null,
  seat,
}: Pick<SavedMatch, "record" | "names"> & { resigned?: Seat | null; seat?: Seat | null }): VNode {
  const t = words(lobbyText);
  const identity = JSON.stringify([record, names, resigned]);
  const opened = useMemo(() => startMatch({ from: "record", record }, { names, resigned }), [identity]);
  const [isOffering, setOffering] = useState(false);
  const offer = opened.finished ? t.playDeal : t.carryOn;
  return (
    <Screen title={t.sharedMatch} class="table-screen">
      <Replay key={identity} opened={opened}>
        <button type="button" class="button primary" onClick={() => setOffering(true)}>
          {offer}
        </button>
      </Replay>
      {isOffering && (
        <Dialog title={offer} onClose={() => setOffering(false)}>
          {opened.finished ? (
            <DealOffer setup={record.setup} seat={seat} />
          ) : (
            <CarryOnOffer record={record} names={names} />
          )}
        </Dialog>
      )}
    </Screen>
  );
}

function DealOffer({ setup, seat }: Dealt): VNode {
  const t = words(lobbyText);
  const deal = (details: MatchDetails): void => go(dealMatch({ from: "setup", setup }, { ...details, shared: true }));
  return (
    <>
      <LevelChoice />
      <button
        type="button"
        class="button primary"
        onClick={() => deal(againstComputer(chosenLevel.get(), otherSeat(seat ?? 0)))}
      >
        <Bot /> {t.computer}
      </button>
      <button type="button" class="button" onClick={() => deal(betweenFriends())}>
        <Users /> {t.friend}
      </button>
    </>
  );
}

function CarryOnOffer({ record, names }: { record: MatchRecord; names: SavedMatch["names"] }): VNode {
  const t = words(lobbyText);
  const carryOn = async (details: MatchDetails): Promise<void> => {
    const data = startMatch({ from: "record", record }, { ...details, shared: true }).saved;
    go(href("match", await keepFromLink({ keepUnnamed: { kind: "match", data, link: JSON.stringify(data) } })));
  };
  return (
    <>
      <p>{t.carryOnHelp}</p>
      <button type="button" class="button primary" onClick={() => carryOn({ names })}>
        <Users /> {t.friend}
      </button>
      <h3>{t.computer}</h3>
      <LevelChoice />
      {SEATS.map((seat) => (
        <button
          key={seat}
          type="button"
          class="button table-question"
          onClick={() => carryOn(againstComputer(chosenLevel.get(), otherSeat(seat)))}
        >
          <Bot /> {t.playAs(nameOf({ names, computer: null }, seat))}
        </button>
      ))}
    </>
  );
}
