import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { build } from "esbuild";
import { publint } from "publint";
import { build as viteBuild } from "vite";
import { consumer, GAME, output, project, ROOT, typeCheck } from "./support/project.ts";

const installed = (file = "") => join(consumer(), "node_modules/pins-and-paws", file);
const run = (name, source, ...flags) => JSON.parse(output(project({ [name]: source }), ["node", ...flags, name]));

const USE_EVERY_ENTRY = `console.log(JSON.stringify([
  score("${GAME}").total,
  bowling.score === score,
  league.handicap(130, { base: 220, percent: 70 }),
  jungle.newMatch({ seed: "a" }).players[0].cards.length,
]));`;

test("import works, and the element does no harm on a server", () => {
  const imports = `import { bowling, league, jungle } from "pins-and-paws";
    import { score } from "pins-and-paws/bowling";
    import "pins-and-paws/scorecard";
    import "pins-and-paws/scorecard.min.js";
    import "pins-and-paws/club";
    import "pins-and-paws/club.min.js";`;
  expect(run("main.mjs", imports + USE_EVERY_ENTRY)).toEqual([180, true, 63, 30]);
});

test("require works", () => {
  const requires = `const { bowling, league, jungle } = require("pins-and-paws");
    const { score } = require("pins-and-paws/bowling");
    require("pins-and-paws/scorecard");
    require("pins-and-paws/club");`;
  expect(run("main.cjs", requires + USE_EVERY_ENTRY)).toEqual([180, true, 63, 30]);
});

test("total agrees with score on and off its fast path, and refuses alike", () => {
  const source = `import { score, total } from "pins-and-paws/bowling";
    const outcome = (call) => { try { return call(); } catch (error) { return error.code; } };
    const calls = [["${GAME}"], ["10 7 3"], ["9 9", { noTap: 9 }], ["X 78"], ["X 10 72"], [7], ["X".repeat(1e7)]];
    console.log(JSON.stringify(calls.map((args) => [outcome(() => total(...args)), outcome(() => score(...args).total)])));`;
  const expected = [180, 30, 30, "too-many-pins", "ambiguous-ten", "invalid-input", "input-too-large"];
  expect(run("main.mjs", source)).toEqual(expected.map((outcome) => [outcome, outcome]));
});

test("without WebAssembly, importing works and a call says why it cannot", () => {
  const source = `import { bowling } from "pins-and-paws";
    try { bowling.total("X"); } catch (error) { console.log(JSON.stringify(error.code)); }`;
  expect(run("main.mjs", source, "--jitless")).toBe("wasm-unavailable");
});

test("a bundle of the scorer holds nothing else", async () => {
  const folder = project({ "main.js": 'export { total } from "pins-and-paws/bowling";' });
  const options = { entryPoints: ["main.js"], absWorkingDir: folder, bundle: true, write: false, metafile: true };
  const { inputs } = (await build(options)).metafile;
  expect(Object.keys(inputs)).toEqual(["../node_modules/pins-and-paws/pkg/bowling.js", "main.js"]);
  expect(readFileSync(installed("pkg/bowling.js"), "utf8")).not.toMatch(/customElements|readSheet|newMatch/);
});

test("only a bundle that reads sheets holds the reader", async () => {
  const byEsbuild = async (root) =>
    (await build({ entryPoints: [join(root, "main.js")], bundle: true, write: false })).outputFiles[0].text;
  const byVite = async (root) => {
    const settings = { write: false, lib: { entry: "main.js", formats: ["es"] } };
    return (await viteBuild({ root, logLevel: "warn", build: settings }))[0].output[0].code;
  };
  const fromLeague = (name) => `import { ${name} } from "pins-and-paws/league"; console.log(${name}());`;
  const fromRoot = (name) => `import { league } from "pins-and-paws"; console.log(league.${name}());`;
  // esbuild keeps the whole of a namespace that a module passes on, as the root entry does.
  for (const [bundle, source] of [
    [byEsbuild, fromLeague],
    [byVite, fromLeague],
    [byVite, fromRoot],
  ]) {
    const sizeWith = async (name) => (await bundle(project({ "main.js": source(name) }))).length;
    expect(await sizeWith("readSheet")).toBeGreaterThan(1_000_000);
    for (const name of ["stats", "handicap", "leaderboard"]) expect(await sizeWith(name)).toBeLessThan(200_000);
  }
});

const READ_FIXTURES = `import { readFileSync } from "node:fs";
  import { readSheet } from "pins-and-paws/league";
  const read = (name) => readSheet(readFileSync(${JSON.stringify(join(ROOT, "tests/fixtures/files/"))} + name));`;

test("every field of a game reaches JavaScript, in a sheet of any length", () => {
  const source = `import { readSheet } from "pins-and-paws/league";
    const header = "Bowler,Date,Label,Marks,Handicap,No-tap,Series ID,Game no,Team,Centre,Lanes,Oil,Ball,Note\\n";
    const full = "Ana,2024-02-15,Cup,XXXXXXXXXXXX,20,9,a,2,Cats,East,7,Shark,Red,Dry\\n";
    const { games } = readSheet(header + full + "Bo,,,150\\n".repeat(110_000));
    const sharesRules = games[1].rules === games[2].rules;
    console.log(JSON.stringify([games[0], games.at(-1), sharesRules, readSheet("Cy,99").games[0].total]));`;
  const [first, last, sharesRules, next] = run("main.mjs", source);
  expect(first).toEqual({
    ...{ line: 2, total: 300, bowler: "Ana", date: "2024-02-15", label: "Cup", balls: Array(12).fill(10) },
    ...{ handicap: 20, rules: { scoring: "traditional", noTap: 9 }, series: 1, number: 2, baker: null },
    ...{ team: "Cats", centre: "East", lanes: "7", oil: "Shark", ball: "Red", note: "Dry" },
    ...{ week: "a", opponent: null, average: null },
  });
  const nothing = Object.fromEntries(Object.keys(first).map((key) => [key, null]));
  const rules = { scoring: "traditional", noTap: null };
  expect(last).toEqual({ ...nothing, line: 110_002, total: 150, bowler: "Bo", rules });
  expect([sharesRules, next]).toEqual([false, 99]);
});

test("a PinPal backup's days are those of the device's zone", () => {
  const source = `${READ_FIXTURES}
    console.log(JSON.stringify(["America/Chicago", "Asia/Tehran"].map((zone) => {
      process.env.TZ = zone;
      return read("android.pinpal").games[0].date;
    })));`;
  expect(run("main.mjs", source)).toEqual(["2024-02-15", "2024-02-16"]);
});

test("a workbook that brings the reader down is refused, and the next is read", () => {
  const source = `${READ_FIXTURES}
    const outcome = (name) => { try { return read(name).games.length; } catch (error) { return error.code; } };
    console.log(JSON.stringify(["swelling.xlsx", "broken.xls", "league.xlsx", "league.xls", "league.ods"].map(outcome)));`;
  expect(run("main.mjs", source)).toEqual(["damaged-file", "damaged-file", 2, 2, 2]);
});

test("the crates inside are credited", () => {
  expect(readFileSync(installed("pkg/CREDITS.txt"), "utf8")).toMatch(/^- calamine v\S+: MIT$/m);
});

for (const [script, kB] of Object.entries({ "scorecard.min.js": 40, "club.min.js": 130 })) {
  test(`${script} is at most ${kB} kB gzip`, () => {
    expect(gzipSync(readFileSync(installed(`pkg/${script}`))).length).toBeLessThanOrEqual(kB * 1000);
  });
}

test("publint finds nothing", async () => {
  expect((await publint({ pkgDir: installed(), pack: false, strict: true })).messages).toEqual([]);
});

test("the types pass a strict project with no DOM, and catch mistakes", () => {
  const source = `import { bowling, jungle, league } from "pins-and-paws";
    import { type BowlingError, type Scorecard, score } from "pins-and-paws/bowling";
    const card: Scorecard = score([10, "F", { standing: [7] }], { noTap: 9 });
    export const average: number | null = league.stats([card.balls]).average;
    export const match: jungle.Match = jungle.replay(jungle.newMatch().record);
    export const pinsUp = (error: BowlingError): number => (error.code === "too-many-pins" ? error.details.pinsUp : 0);
    // @ts-expect-error: a mark is not a ball
    score(["7"]);
    // @ts-expect-error: there is no such rule
    score("X", { noTap: 6 });
    // @ts-expect-error: a running total may be null
    card.frames[0].running.toFixed();
    // @ts-expect-error: the glue is not exported
    bowling.initSync;`;
  expect(typeCheck(source, { module: "node16", target: "es2020", lib: ["es2020"] })).toBe("");
});

test("the elements are typed, where no framework is installed", () => {
  const source = `import "pins-and-paws/scorecard";
    const element = document.createElement("bowling-scorecard");
    element.game = [10, 7];
    element.addEventListener("game-error", (event) => event.detail.code === "game-over");
    export const total: number | undefined = element.card?.total;
    // @ts-expect-error: the card is read-only
    element.card = null;
    import { BowlingScorecard, type Night } from "pins-and-paws/club";
    const night: Night = { bowlers: [{ name: "Ana", games: ["X", [10, "F"], 187, null, { absent: 140 }] }] };
    document.createElement("bowling-sheet").night = night;
    BowlingScorecard.addWords("de", { total: "Gesamt", errors: { "pin-already-down": ({ pin }) => pin.toFixed() } });
    // @ts-expect-error: a frame's name is made from its number
    BowlingScorecard.addWords("de", { frame: "Frame" });`;
  expect(typeCheck(source, { module: "preserve", moduleResolution: "bundler", lib: ["es2020", "dom"] })).toBe("");
});
