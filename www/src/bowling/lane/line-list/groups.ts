import type { NightView, TeamView } from "../../card/rules.ts";

export interface Group {
  team?: TeamView;
  lines: number[];
}

/** The lines to draw, team by team or all in one. A card that several bowl stands for them all. */
export function groupsOf({ lines, teams }: NightView, byTeam: boolean): Group[] {
  const drawn = [...lines.keys()].filter((line) => lines[line]?.state !== "baker" && !lines[line]?.isStandingIn);
  const teamOf = (line: number): TeamView | undefined => teams.find(({ team }) => byTeam && team === lines[line]?.team);
  const groups = [...teams, undefined].map((team) => ({ team, lines: drawn.filter((line) => teamOf(line) === team) }));
  return groups.filter((group) => group.lines.length > 0);
}
