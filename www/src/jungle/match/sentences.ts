import { formatList, words } from "../../common/language/language.ts";
import { isRefusal } from "../../common/wasm/refusal.ts";
import { coachText } from "./coach-words.ts";
import { nameOf, otherSeat, type Players } from "./players.ts";
import type { AttackPreview, HintReason, JungleError, Match, MatchEvent, Seat, Species } from "./rules.ts";
import { tableText } from "./table-words.ts";
import { jungleText } from "./words.ts";

export function animalName(species: Species): string {
  return words(jungleText).species[species];
}

/** Such as "Lion ×2 and Bear". */
export function listAnimals(animals: readonly { species: Species }[]): string {
  const all = animals.map(({ species }) => species);
  return formatList(
    [...new Set(all)].map((species) => {
      const count = all.filter((other) => other === species).length;
      return count === 1 ? animalName(species) : words(jungleText).several(animalName(species), count);
    }),
  );
}

export function describeEvent(event: MatchEvent, players: Players, length: "brief" | "full" = "full"): string {
  const t = words(jungleText);
  const who = "seat" in event ? `${nameOf(players, event.seat)}:` : "";
  switch (event.type) {
    case "attack": {
      const { attackers, target, damage, share } = event;
      const [team, victim] = [listAnimals(attackers), animalName(target.species)];
      const blow = target.kills ? t.killed(team, victim, damage) : t.hit(team, victim, damage, target.lifeLeft);
      return length === "brief" ? `${who} ${blow}` : `${who} ${blow} ${t.paid(share, attackers.length)}`;
    }
    case "restore":
      return `${who} ${t.restored(animalName(event.species), event.gained, event.restoresLeft)}`;
    case "draft":
      return `${who} ${t.drafted}`;
    case "pass":
      return `${who} ${t.passed}`;
    case "nightfall":
      return `${t.nightfall}. ${t.wakes}`;
    case "end":
      return t.endedBy[event.by];
  }
}

/** An action as a choice that a player had. */
export function describeChoice(event: MatchEvent): string {
  const t = words(coachText);
  if (event.type === "restore") return t.restoreOf(animalName(event.species));
  if (event.type !== "attack") return t.mustPass;
  return (event.target.kills ? t.killWith : t.attackWith)(
    listAnimals(event.attackers),
    animalName(event.target.species),
  );
}

/** The same in full, so that no two choices in the match `before` it read alike unless they are. */
export function describeChoiceFully(event: MatchEvent, before: Match): string {
  const [t, jungle] = [words(coachText), words(jungleText)];
  const name = (seat: Seat, { card: id, species }: { card: number; species: Species }): string => {
    const kin = before.players[seat].cards.filter((card) => card.species === species);
    const card = kin.find((card) => card.id === id);
    const differs = card && kin.some(({ life, energy }) => life !== card.life || energy !== card.energy);
    return differs ? t.oneWith(animalName(species), card.life, card.energy) : animalName(species);
  };
  if (event.type === "restore") return t.restoreOf(name(event.seat, event));
  if (event.type !== "attack") return t.mustPass;
  const team = formatList(
    event.attackers.map((attacker) => t.using(name(event.seat, attacker), jungle.attacksOnCards[attacker.attack])),
  );
  const aim = (event.target.kills ? t.killWith : t.attackWith)(team, name(otherSeat(event.seat), event.target));
  return `${aim} ${words(tableText).cost(event.damage, event.share, event.attackers.length)}`;
}

export function describePreview({ attackers, target, damage, share }: AttackPreview): string {
  const t = words(tableText);
  const tired = attackers.find(({ lacks }) => lacks > 0);
  if (tired) return words(jungleText).lacksEnergy(animalName(tired.species), tired.lacks, share);
  const cost = t.cost(damage, share, attackers.length);
  if (target === null) return `${cost} ${t.chooseTarget}`;
  const victim = animalName(target.species);
  if (attackers.length === 0) return t.chooseTeam(victim);
  return `${cost} ${target.kills ? t.wouldKill(victim) : t.wouldLeave(victim, target.lifeLeft)}`;
}

export function describeReason(reason: HintReason): string {
  const t = words(coachText);
  const animal = "species" in reason ? animalName(reason.species) : "";
  switch (reason.code) {
    case "must-pass":
      return t.mustPass;
    case "wins":
      return t.wins;
    case "forces-win":
      return t.forcesWin;
    case "kills-threat":
      return t.killsThreat(animal, reason.energy);
    case "kills":
      return t.kills(animal, reason.share);
    case "restores":
      return t.restores(animal, reason.gained);
    case "sets-up-kill":
      return t.setsUpKill(animal, reason.lifeLeft);
    case "spends-before-loss":
      return t.spendsBeforeLoss(animal);
    case "saves-energy":
      return t.savesEnergy(animal);
    case "wears-down":
      return t.wearsDown(animal, reason.lifeLeft);
  }
}

/** Why the rules refused an action. Any other error is thrown on. */
export function describeRefusal(error: unknown): string {
  if (!isRefusal<JungleError>(error)) throw error;
  const t = words(jungleText);
  switch (error.code) {
    case "no-attackers":
      return t.noAttackers;
    case "mixed-attacks":
      return t.mixedAttacks(animalName(error.details.species), t.attacks[error.details.expected]);
    case "not-enough-energy":
      return t.lacksEnergy(animalName(error.details.species), error.details.lacks, error.details.share);
    case "no-restores-left":
      return t.noRestoresLeft;
    case "energy-full":
      return t.energyFull(animalName(error.details.species));
    case "dead-card":
      return t.deadCard;
    case "match-over":
      return t.matchOver;
    // The table offers no way to ask for any of the other refused things.
    default:
      return t.notAllowed;
  }
}
