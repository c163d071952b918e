import { BatteryCharging, Bot, Heart, PawPrint, Scale, TriangleAlert, User } from "lucide-preact";
import type { VNode } from "preact";
import { digits, words } from "../../common/language/language.ts";
import { nameOf, type Players, turnLabel } from "../match/players.ts";
import type { Position, Seat } from "../match/rules.ts";
import { tableText } from "../match/table-words.ts";
import { jungleText } from "../match/words.ts";

interface Props {
  position: Position;
  players: Players;
  seat: Seat;
  isToMove: boolean;
  /** Whether the other player could kill any one of these animals. */
  isAllInDanger: boolean;
}

export function PlayerStrip({
  position: { game, situation, rules },
  players,
  seat,
  isToMove,
  isAllInDanger,
}: Props): VNode {
  const t = words(tableText);
  const { animals, life } = situation.standings[seat];
  const { restoresLeft } = game.players[seat];
  const computer = players.computer?.seat === seat ? players.computer : null;
  return (
    <div class="table-strip">
      <h2>
        {computer ? <Bot /> : <User />}
        <span class="table-player">{isToMove ? turnLabel(players, seat) : nameOf(players, seat)}</span>
        {computer && !computer.rival && <small>{words(jungleText).levels[computer.level]}</small>}
      </h2>
      {isAllInDanger && (
        <span class="table-threat">
          <TriangleAlert class="table-reach own" /> <span>{t.allInDanger}</span>
        </span>
      )}
      {situation.leader === seat && (
        <span class="table-ahead" role="img" aria-label={t.ahead} title={t.ahead}>
          <Scale /> <span>{t.ahead}</span>
        </span>
      )}
      <Total label={t.animalsLeft(animals)} icon={<PawPrint />} value={animals} />
      {rules.exhaustion === "count" && <Total label={t.totalLife(life)} icon={<Heart />} value={life} />}
      <Total label={t.restoresLeft(restoresLeft)} icon={<BatteryCharging />} value={restoresLeft} />
    </div>
  );
}

function Total({ label, icon, value }: { label: string; icon: VNode; value: number }): VNode {
  return (
    <span class="table-total" role="img" aria-label={label} title={label}>
      {icon} {digits(value)}
    </span>
  );
}
