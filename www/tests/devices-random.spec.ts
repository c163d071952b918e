// Three devices edit, delete and swap backups in any order. No browser is needed: these are the
// page's own envelope code and its own modules.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import * as app from "../../build/wasm/app.js";
import * as lane from "../../build/wasm/lane.js";
import { deleted, putBack, settled, withoutGame } from "../src/common/storage/choices.ts";
import { newEntry, newId, revise } from "../src/common/storage/entry.ts";
import { ROOT } from "./support/fixtures.ts";
import { gamesByBowler } from "./support/nights.ts";
import { SOAK } from "./support/soak.ts";

for (const [name, module] of Object.entries({ app, lane })) {
  module.initSync({ module: readFileSync(`${ROOT}build/wasm/${name}_bg.wasm`) });
}

const RUNS = SOAK ? 200 : 15;
const STEPS = 60;

const isLive = (entry) => entry.deleted === undefined;
const versionsOf = (entry) => [entry, ...(entry.rivals ?? [])];

/** Each game has a number of its own as its handicap, by which it is known wherever it turns up. */
function gamesIn({ data }) {
  return gamesByBowler(data ?? {}).flatMap((games, bowler) =>
    games.flatMap((held, game) => {
      if (!held) return [];
      const line = data.games?.[game].findIndex(({ bowler: id }) => id === data.bowlers[bowler].id);
      return { place: { line, game }, tag: held.handicap, play: String(held.total ?? held.balls) };
    }),
  );
}

/** An edit is made on the night as this release would store it, whichever release wrote it. */
function upgraded(night) {
  const { lineUp } = app.lineUpForm(JSON.stringify(night.data), 0);
  return { ...night, data: app.setLineUp(JSON.stringify(night.data), 0, lineUp, 0).record };
}

function simulate(seed) {
  let state = Math.imul(seed, 2654435761);
  const below = (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
  const pick = (items) => items[below(items.length)];
  let clock = Date.UTC(2026, 0, 1);
  Date.now = () => clock;
  crypto.getRandomValues = (bytes) => bytes.map(() => below(256));

  /** By tag: what has been entered for that game and not since replaced, and what befell it. */
  const truth = [null];
  const log = [];
  const newGame = () => {
    const held = below(2) ? { total: 100 + below(200) } : { balls: `${below(5)} ${below(5)} ${below(5)}` };
    truth.push({ plays: new Set([String(held.total ?? held.balls)]), wasDeleted: false, mayReturn: false });
    return { ...held, handicap: truth.length - 1 };
  };
  const newNight = (names, games) => ({
    ...{ version: 1, date: null, label: "", rules: { scoring: "traditional", noTap: null }, teams: [] },
    bowlers: names.map((name) => ({ name, team: null, games: Array.from({ length: games }, newGame) })),
  });
  const sheet = ["Ana", "Bo"].map((name) => ({ id: `sheet-${name}`, data: newNight([name], 3) }));
  const imported = new Set();
  const devices = [0, 1, 2].map(() => ({ entries: new Map(), writer: newId() }));
  const backups = [];

  const all = (device) => [...device.entries.values()];
  function store(device, offered) {
    const { changed } = JSON.parse(app.mergeEntries(JSON.stringify(all(device)), JSON.stringify(offered), clock));
    for (const entry of changed) device.entries.set(entry.id, entry);
    return changed.length;
  }
  const backUp = (device) => app.writeBackup(JSON.stringify(all(device)), "[]", "{}", clock).text;
  function restore(device, file) {
    const { games, bin, unreadable } = JSON.parse(app.readBackup(Buffer.from(file)));
    assert.deepEqual(unreadable, []);
    return store(device, [...games, ...bin]);
  }
  function inHistory(night) {
    const nights = new app.BowlingHistory();
    nights.put(night.id, 0, JSON.stringify(night.data));
    return nights;
  }
  const edited = ({ writer }, night, data) => [
    revise(night, { data, resume: lane.viewNight(data, null).resume }, writer),
  ];
  const note = (entries, fact) => {
    for (const { tag } of entries.flatMap(gamesIn)) truth[tag][fact] = true;
  };

  const edits = {
    addGame(device, night) {
      const { data } = upgraded(night);
      const lines = data.bowlers.map(({ id }) => ({ bowler: id, ...newGame() }));
      return edited(device, night, { ...data, games: [...data.games, lines] });
    },
    bowlOrCorrect(device, night) {
      const { place, tag, play } = pick(gamesIn(upgraded(night)));
      if (play.split(" ").length === 20) return [];
      const command = play.includes(" ") ? { ball: below(2) } : { action: "set-total", total: 100 + below(200) };
      const data = lane.applyCommand(night.data, place.game, { ...command, line: place.line }, "2026-01-01").record;
      const next = gamesIn({ data }).find((game) => game.tag === tag).play;
      if (next === play) return [];
      truth[tag].plays.delete(play);
      truth[tag].plays.add(next);
      return edited(device, night, data);
    },
    rename(device, night) {
      const { name } = pick(night.data.bowlers);
      return edited(device, night, inHistory(night).rename(name, name + pick(["a", "b"]))[0].night);
    },
    relabel: (device, night) =>
      edited(
        device,
        night,
        inHistory(night).describe(night.id, null, pick(["A", "B"]), {
          centre: pick(["", "Star"]),
          lanes: "",
          oil: "",
          note: "",
        }).night,
      ),
    putAway: ({ writer }, night) => [revise(night, { data: night.data, resume: null }, writer)],
    deleteNight({ writer }, night) {
      note(versionsOf(night), "wasDeleted");
      note(versionsOf(night), "wentWithNight");
      return deleted(night, writer);
    },
    deleteGame(device, night) {
      const { place, tag } = pick(gamesIn(upgraded(night)));
      const { change, game } = inHistory(night).removeGame(night.id, place);
      if (!change.night) return edits.deleteNight(device, night);
      truth[tag].wasDeleted = true;
      return withoutGame(night, { data: change.night, resume: change.resume }, game, device.writer);
    },
    settle({ writer }, night) {
      if (!night.rivals) return [];
      for (const fact of ["wasDeleted", "mayReturn", "wasSettled"]) note(versionsOf(night), fact);
      return settled(night, pick(versionsOf(night)), "delete", writer);
    },
  };
  const others = {
    newNight: () => [
      newEntry("night", { data: newNight(["Cy", "Di"].slice(below(2)), 1 + below(2)), resume: null }, newId()),
    ],
    importSheet(device) {
      if (imported.has(device) || sheet.some(({ id }) => device.entries.has(id))) return [];
      imported.add(device);
      for (const night of sheet) for (const { tag } of gamesIn(night)) truth[tag].mayReturn ||= truth[tag].wasDeleted;
      return sheet.map(({ id, data }) => newEntry("night", { data, resume: null }, id));
    },
    putBack(device) {
      const binned = pick(all(device).filter((entry) => !isLive(entry) && entry.data));
      if (!binned) return [];
      const back = putBack(binned, device.entries.get(binned.from?.id) ?? null, app, device.writer);
      if (back.length === 0) return [];
      note([binned, ...devices.flatMap(({ entries }) => entries.get(binned.id) ?? [])], "mayReturn");
      // So does a game whose place in its night is taken, or whose night has since been chosen anew.
      const isAlone = binned.from && back.length === 1 && isLive(back[0]);
      if (isAlone || gamesIn(binned).some(({ tag }) => truth[tag].wasSettled)) note([binned], "isApart");
      return back;
    },
    reload(device) {
      device.writer = newId();
      return [];
    },
  };

  for (let step = 0; step < STEPS; step++) {
    clock += 60_000;
    const [device, draw] = [pick(devices), below(10)];
    const night = pick(all(device).filter(isLive));
    if (draw < 3) {
      const from = pick(devices);
      backups.push(backUp(from));
      const file = below(4) ? backups.length - 1 : below(backups.length);
      log.push(
        `${devices.indexOf(device)} restores backup ${file}; ${backups.length - 1} is of ${devices.indexOf(from)}`,
      );
      restore(device, backups[file]);
    } else {
      const [name, act] = pick(Object.entries(draw < 8 && night ? edits : others));
      const offered = act(device, night);
      store(device, offered);
      const shown = offered.map((entry) => `${entry.id} ${gamesIn(entry).map(({ tag, play }) => `#${tag}=${play}`)}`);
      if (offered.length > 0) log.push(`${devices.indexOf(device)} ${name} ${shown.join(" | ")}`);
    }
  }

  let rounds = 0;
  const swapAll = () => devices.flatMap((to) => devices.map((from) => restore(to, backUp(from)))).some(Boolean);
  while (swapAll()) expect(++rounds, "rounds of swapping").toBeLessThan(4);
  const replayed = backups.map((file) => restore(devices[0], file));
  return { devices: devices.map(all), truth, replayed, log: `seed ${seed}\n${log.join("\n")}` };
}

test("three devices end up the same, with nothing lost, doubled or invented", () => {
  const [realNow, tally] = [Date.now, { nights: 0, conflicts: 0, binned: 0 }];
  try {
    for (let seed = 1; seed <= RUNS; seed++) {
      const { devices, truth, replayed, log } = simulate(seed);
      const state = (entry) => [entry.id, entry.data, entry.resume, isLive(entry), entry.rivals?.map(state)];
      const [first, ...rest] = devices.map((entries) => entries.map(state).sort());
      expect(rest, log).toEqual([first, first]);
      expect(replayed.filter(Boolean), `an old backup changed something: ${log}`).toEqual([]);

      const entries = devices[0];
      const live = entries.filter(isLive);
      const faults = truth.slice(1).flatMap(({ plays, wasDeleted, mayReturn, isApart, wentWithNight }, index) => {
        const isIt = ({ tag }) => tag === index + 1;
        const counted = live.filter((entry) => gamesIn(entry).some(isIt));
        const inView = live.flatMap(versionsOf).flatMap(gamesIn).filter(isIt);
        const anywhere = entries.flatMap(versionsOf).flatMap(gamesIn).filter(isIt);
        const wasMade = anywhere.length > 0 || index >= 6 || entries.some(({ id }) => id.startsWith("sheet"));
        const lacks = (play) => !inView.some((game) => `${game.play} `.startsWith(`${play} `));
        return [
          live.flatMap(gamesIn).filter(isIt).length > (isApart ? 2 : 1) && "is doubled",
          // The bin holds one version of a night.
          wasMade && !wentWithNight && anywhere.length === 0 && "is nowhere",
          wasMade && !wasDeleted && [...plays].some(lacks) && "has lost an entry",
          wasDeleted && !mayReturn && counted.some(({ rivals }) => !rivals) && "is back, though it was deleted",
        ].flatMap((fault) => (fault ? `game ${index + 1} ${fault}` : []));
      });
      expect(faults, log).toEqual([]);
      tally.nights += live.length;
      tally.conflicts += live.filter(({ rivals }) => rivals).length;
      tally.binned += entries.length - live.length;
    }
  } finally {
    Date.now = realNow;
    delete crypto.getRandomValues;
  }
  console.log(`${RUNS} runs ended with ${JSON.stringify(tally)}`);
  expect(Math.min(...Object.values(tally))).toBeGreaterThan(RUNS / 10);
});
