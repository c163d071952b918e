import moon from "emoji:crescent-moon";
import { BatteryCharging, MoveRight, Sun, Sunset } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { words } from "../../common/language/language.ts";
import { pauseFor } from "../match/pace.ts";
import type { Players } from "../match/players.ts";
import type { MatchEvent, Position } from "../match/rules.ts";
import { describeEvent } from "../match/sentences.ts";
import { tableText } from "../match/table-words.ts";
import { jungleText } from "../match/words.ts";
import { Picture } from "./cards/card-face.tsx";
import { rulesText } from "./rules-words.ts";

/** The space between the hands: how much of the day is left, and what has just happened. */
export function CentreStrip({ position, players }: { position: Position; players: Players }): VNode {
  const t = words(tableText);
  const { situation, latest, rules } = position;
  const told = latest.filter((event) => event.type !== "end").map((event) => describeEvent(event, players, "brief"));
  return (
    <div class="table-clearing">
      <div class="table-daylight" title={t.daylight}>
        {situation.dusk ? <Sunset /> : <Sun />}
        <b>{situation.dusk ? t.dusk : t.day(situation.nights + 1)}</b>
        <progress max={100} value={situation.daylight} aria-label={t.daylight} />
      </div>
      <div class="table-latest">
        <EventPictures event={latest[0]} />
        <p>{told.join(" ") || words(rulesText).exhaustionRule[rules.exhaustion]}</p>
      </div>
    </div>
  );
}

/** An action in pictures. */
export function EventPictures({ event }: { event: MatchEvent | undefined }): VNode | null {
  if (event?.type === "restore") {
    return (
      <span class="table-sketch">
        <BatteryCharging />
        <Picture species={event.species} />
      </span>
    );
  }
  if (event?.type !== "attack") return null;
  return (
    <span class="table-sketch">
      {event.attackers.map(({ card, species }) => (
        <Picture key={card} species={species} />
      ))}
      <MoveRight class="mirrors" />
      <Picture species={event.target.species} />
    </span>
  );
}

/** Covers the table for a moment. It lets taps through, so it never holds anyone up. */
export function Nightfall(): VNode | null {
  const t = words(jungleText);
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setOver(true), pauseFor("night"));
    return () => clearTimeout(timer);
  }, []);

  return isOver ? null : (
    <div class="table-night" aria-hidden="true">
      <img src={moon} alt="" width="96" height="96" />
      <strong>{t.nightfall}</strong>
      {t.wakes}
    </div>
  );
}
