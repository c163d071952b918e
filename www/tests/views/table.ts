import { crc32, deflateRawSync } from "node:zlib";
import { storeEntries } from "../support/fixtures.ts";
import {
  card,
  command,
  draftAny,
  EASY,
  knowRules,
  lopsided,
  matchEntry,
  playedUntil,
  rules,
  situation,
  solvePuzzle,
} from "../support/table.ts";
import { openWith } from "./stored.ts";

const afterActions = (count) => playedUntil((game) => game.record.actions.length === count);
const finished = () => playedUntil(() => false);
const isDusk = (game) => situation(game).dusk && game.turn === 0 && !rules.mustPass(game);
const atDusk = () => playedUntil(isDusk, "close");

const ENTRIES = [
  matchEntry("friends", afterActions(5)),
  matchEntry("draft", afterActions(0), EASY),
  matchEntry("dealt", afterActions(2), EASY),
  matchEntry("begun", afterActions(4), EASY),
  matchEntry("decided", lopsided(), EASY),
  matchEntry("dusk", atDusk()),
  matchEntry("won", finished(), EASY),
  matchEntry("daily", lopsided({ seed: "daily-2025-01-14" }), { ...EASY, daily: "2025-01-14", resigned: 0 }),
  matchEntry(
    "resigned",
    playedUntil((game) => game.record.actions.length === 8, "close"),
    { resigned: 1 },
  ),
];

async function openMatch(page, path) {
  await knowRules(page);
  await openWith(page, ENTRIES, `#/match/${path}`);
  await page.locator(".table-screen").waitFor();
}

async function openDialog(page, ...names) {
  await openMatch(page, "friends");
  for (const name of names) await page.locator(`[data-opens="${name}"]`).click();
  await page.locator("dialog").waitFor();
}

async function openLink(page, share) {
  await openDialog(page, "menu", share);
  await page.goto(await page.locator('input[name="link"]').inputValue());
  await page.locator(".table-way, .table-replay").waitFor();
}

async function invite(page) {
  await knowRules(page);
  await page.goto("#/jungle/invite");
  await draftAny(page);
  await page.locator('[data-ready="true"]').waitFor();
}

async function openLetter(page, changes) {
  const { record } = rules.newMatch({ seed: "a", first: 0, table: "quick" });
  const letter = { id: "a1", from: 0, name: "Ana", seal: "b2", record, draft: null, salt: null, resigned: false };
  const body = `3.${deflateRawSync(JSON.stringify({ letter: { ...letter, ...changes } })).toString("base64url")}`;
  await page.goto(`#/open/${body}.${crc32(body).toString(16).padStart(8, "0")}`);
  await page.locator("main .primary").waitFor();
}

export default [
  {
    "table lesson on a first visit": async (page) => {
      await page.goto("#/jungle/computer");
      await page.locator(".pointed-at").first().waitFor();
    },
    "jungle options": async (page) => {
      await page.goto("#/jungle");
      await page.locator(".table-options summary").click();
    },
    "table puzzles": async (page) => {
      await page.goto("#/puzzle");
      await page.locator(".table-puzzles li").first().waitFor();
    },
    "table puzzle": async (page) => {
      await page.goto("#/puzzle/80");
      await page.locator(".table-notice").waitFor();
    },
    "table journey": async (page) => {
      await page.goto("#/jungle/journey");
      await page.locator(".table-journey").waitFor();
    },
    "table by link, invited": (page) => openLetter(page, {}),
    "table by link, without the match": (page) => openLetter(page, { from: 1, draft: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] }),
  },
  {
    "table hand-over": async (page) => {
      await knowRules(page);
      await page.goto("#/jungle/friend");
      await page.locator(".table-hand-over").waitFor();
    },
    "table by link, inviting": invite,
    "table on the journey": async (page) => {
      await knowRules(page);
      await page.goto("#/jungle/journey/meadow");
      await command(page, "suggest").click();
      await page.locator(".table-dock .primary").click();
      await page.locator(".table-notice").waitFor();
    },
    "table draft of the day": async (page) => {
      await knowRules(page);
      await page.goto("#/jungle/daily");
      await page.locator(".table-occasion").waitFor();
    },
    "table puzzle of the day, sharing": async (page) => {
      await page.goto("#/puzzle/daily");
      await solvePuzzle(page);
      await page.locator('[data-opens="lines"]').click();
      await page.locator(".table-lines").waitFor();
    },
  },
  {
    "jungle record and matches": async (page) => {
      const damaged = { id: "damaged", kind: "match", data: {} };
      await storeEntries(
        page,
        [matchEntry("won", finished(), EASY), matchEntry("begun", afterActions(5)), damaged],
        "#/jungle",
      );
      await page.locator(".table-matches li").last().scrollIntoViewIfNeeded();
    },
  },
  {
    "table rules": (page) => openDialog(page, "rules"),
    "table draft": async (page) => {
      await openMatch(page, "draft");
      await command(page, "suggest").click();
      await page.locator(".kept .table-put-back").first().click();
    },
    "table before the first turn": (page) => openMatch(page, "dealt"),
    "table with a planned attack": async (page) => {
      await openMatch(page, "begun");
      await command(page, "hint").click();
      await page.locator(".table-message.hint").waitFor();
    },
    "table at dusk, with a refused attack": async (page) => {
      const game = atDusk();
      await openMatch(page, "dusk");
      for (const { id } of game.players[0].cards) await card(page, 0, id).click();
      await card(page, 1, game.players[1].cards[0].id).click();
    },
    "table menu": (page) => openDialog(page, "menu"),
    "table log": (page) => openDialog(page, "menu", "log"),
    "table giving up": (page) => openDialog(page, "menu", "give-up"),
    "table ending a decided match": async (page) => {
      await openMatch(page, "decided");
      await page.locator('[data-opens="end"]').click();
      await page.locator("dialog").waitFor();
    },
    "table result of the day": async (page) => {
      await openMatch(page, "daily");
      await page.locator(".table-lines").waitFor();
    },
    "table result": async (page) => {
      await openMatch(page, "won");
      await page.locator(".table-result").waitFor();
    },
    "table of a shared deal": (page) => openLink(page, "share-deal"),
    "table of a shared match": async (page) => {
      await openLink(page, "share-match");
      await page.locator(".table-turns").waitFor();
    },
    "table of a shared match, carrying on": async (page) => {
      await openLink(page, "share-match");
      await page.locator(".table-turns").waitFor();
      await page.locator(".table-dock .primary").click();
    },
    "table review": async (page) => {
      await openMatch(page, "resigned/review");
      await page.locator(".table-turns").waitFor();
      await command(page, "turningPoint").click();
    },
  },
];
