import { namesOf, tournamentEntry } from "../support/tournaments.ts";
import { openWith } from "./stored.ts";

const LIST = namesOf(24)
  .map(
    (name, place) =>
      `${name}, ${150 + 2 * place}, ${["Owls", "Foxes", "Otters"][place % 3]}, ${place % 2 ? "Men" : "Women"}`,
  )
  .join("\n");
const RULES = { name: "Saturday Open", games: 4, handicap: { base: 220, percent: 90 }, moves: true };
const games = (place) => [0, 1, 2, 3].map((game) => 140 + ((37 * place + 53 * game * (place + 1)) % 97));

let made: unknown[] | undefined;
function entries() {
  made ??= [
    tournamentEntry("half", { ...RULES, final: "bracket", cut: 6 }, LIST, (place) =>
      games(place).slice(0, place < 9 ? 2 : 1),
    ),
    tournamentEntry("tied", { games: 1, final: "stepladder", cut: 2 }, "Ana\nBo\nCy", (place) => [place ? 150 : 200]),
    tournamentEntry("bracket", { ...RULES, handicap: null, final: "bracket", cut: 13 }, LIST, games, [
      [200, 180],
      [170, 190],
      [188, 188],
    ]),
    tournamentEntry("won", { ...RULES, final: "stepladder" }, LIST, games, [
      [160, 230],
      [250, 180],
      [150, 240],
      [170, 245],
    ]),
  ];
  return made;
}

async function open(page, address, shown = ".season-tabs") {
  await openWith(page, entries(), `#/tournament${address}`);
  await page.locator(shown).first().waitFor();
}

async function openLink(page, address, button) {
  await open(page, address);
  await page.locator(button).first().click();
  await page.goto(await page.locator("input[name=link]").inputValue());
  await page.locator("main:not(:has(.season-tabs)) .panel").first().waitFor();
}

export default [
  {
    tournaments: (page) => open(page, "", ".season-listed"),
    "tournament, new": async (page) => {
      await open(page, "/new", "textarea");
      await page.locator("textarea").fill(LIST);
      await page.locator(".check input").last().check();
    },
    "tournament, under way": (page) => open(page, "/half"),
    "tournament, scores": (page) => open(page, "/half/scores"),
    "tournament, lanes": (page) => open(page, "/half/lanes"),
    "tournament, a bowler": async (page) => {
      await open(page, "/half/lanes");
      await page.locator(".tournament-lane li button").first().click();
    },
    "tournament, settings": async (page) => {
      await open(page, "/half/final");
      await page.locator(".bar button").click();
    },
    "tournament, a tie for the cut": (page) => open(page, "/tied/final"),
    "tournament, a bracket": (page) => open(page, "/bracket/final"),
    "tournament, a stepladder": (page) => open(page, "/won/final"),
    "tournament, won": (page) => open(page, "/won"),
    "tournament, television": (page) => open(page, "/half/tv", ".tournament-tv"),
    "tournament, shared results": (page) => openLink(page, "/won", ".row .primary"),
    "tournament, a lane's link": (page) => openLink(page, "/half/lanes", ".tournament-lane .row button"),
  },
];
