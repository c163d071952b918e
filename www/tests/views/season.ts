import { fixture } from "../support/files.ts";
import { openWith } from "./stored.ts";

export const SHEET = `Week,Team,Bowler,Game 1,Game 2,Game 3
1,Owls,Ana,150,150,150
1,Owls,Bo,160,160,160
1,Foxes,Cy,170,170,170
1,Foxes,Di,180,180,180
2,Foxes,Cy,171,172,173
2,Foxes,Di,181,a170,183
2,Owls,Ana,151,152,153
2,Owls,Bo,161,162,163`;

export function seasonEntry(season = fixture("season-v1.json")) {
  return { id: "league", kind: "season", data: { version: 1, season, nights: [], renamed: [] } };
}

/** Two teams of one, before their first week. */
export const SMALL_LEAGUE = {
  ...seasonEntry({
    version: 1,
    name: "Pairs",
    rules: { ...fixture("season-v1.json").rules, lineUp: 1 },
    teams: [
      { name: "Owls", bowlers: [{ name: "Ana", entering: 150 }] },
      { name: "Foxes", bowlers: [{ name: "Cy", entering: 170 }] },
    ],
    weeks: [{ date: "2026-09-03", matches: [{ sides: [0, 1].map((team) => ({ team, lines: [] })) }] }],
  }),
  id: "pairs",
};

export async function finishWeek(page) {
  for (let place = 0; place < 6; place++)
    await page
      .locator(".season-week input")
      .nth(place)
      .fill(`15${place + 1}`);
}

/** The fixture's season, as two devices changed it apart. Each change is a text of its file, and what it became. */
export function seasonsApart(...devices) {
  const file = JSON.stringify(fixture("season-v1.json"));
  const past = [{ edits: { test: 1 }, data: seasonEntry().data }];
  return devices.map((changes, device) => ({
    ...seasonEntry(JSON.parse(changes.reduce((text, [old, changed]) => text.replace(old, changed), file))),
    ...{ past, edits: { test: 1, [`device${device}`]: 1 }, writer: `device${device}` },
  }));
}

export function chooseFile(page, name, text) {
  return page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
}

/** Opens an address of the fixture's season, and then clicks what `opener` selects. */
const at = (address, opener?: string) => async (page) => {
  await openWith(page, [seasonEntry()], `#/season/${address}`);
  await page.locator(".season-tabs, .season-listed").waitFor();
  if (opener) await page.locator(opener).first().click();
};

async function findName(page) {
  await page.goto("#/season");
  await chooseFile(page, "season.json", JSON.stringify({ ...fixture("season-v1.json"), name: "لیگ دیگر" }));
  await page.locator(".season form input").fill("a");
}

export default [
  {
    seasons: at(""),
    "season's sheet": at("league", "[part=match] summary"),
    "season's team": at("league/sheet/team/1"),
    "season's bowler": at("league/sheet/bowler/2", ".season-sheet summary"),
    "season's scores": at("league/week/1"),
    "season's schedule": at("league/schedule"),
    "season's teams": at("league/teams"),
    "season's rules": at("league/rules"),
    "season's by-laws": at("league/rules", ".season-fold summary"),
    "season's awards": at("league/awards"),
    "season being shared": at("league/publish", ".season-tiles .primary"),
    "season's publishing": at("league/publish"),
    "season, a line": at("league/week/1", ".season-side th button"),
    "season, a forfeit or points": at("league/week/2", ".season-match + .season-match .season-match-foot > button"),
    "season, a week": at("league/schedule", ".season-card button"),
    "season, a roster": at("league/teams", ".season-card button"),
  },
  {
    "season's week, with a backup to save": async (page) => {
      await openWith(page, [SMALL_LEAGUE], "#/season/pairs/week/1");
      await finishWeek(page);
      await page.evaluate(() => document.activeElement.blur());
      await page.locator(".backup-offer").scrollIntoViewIfNeeded();
    },
    "season being set up": async (page) => {
      await page.goto("#/season/new");
      await page.locator("textarea").fill("Owls: Ana 150, Bo\nFoxes: Cy 170, Di 165");
      await page.locator(".season-fold summary").first().click();
    },
    "season that follows": async (page) => {
      await openWith(page, [seasonEntry()], "#/season/new/league");
      await page.locator(".season-returning").first().waitFor();
    },
    "season, a member's name": findName,
    "season, a member's week": async (page) => {
      await findName(page);
      await page.locator(".season-matches button").first().click();
      await page.locator(".season-fold summary").click();
    },
    "season from a sheet": async (page) => {
      await page.goto("#/season/import");
      await chooseFile(page, "league.csv", SHEET);
      await page.locator(".season-preview").waitFor();
    },
  },
];
