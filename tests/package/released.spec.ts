import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { output, project, ROOT, typeCheck } from "./support/project.ts";

const RELEASED = join(ROOT, "tests/released");
const OPTIONS = { module: "node16", target: "es2022", lib: ["es2022", "dom"] };
const ENTRIES = ["bowling", "league", "jungle", "scorecard", "club", "index"];
const ELEMENTS = [
  ["scorecard", "BowlingScorecard"],
  ["club", "BowlingSheet"],
  ["club", "BowlingStandings"],
];
const KEEPS = `import type { Keeps } from ${JSON.stringify(join(RELEASED, "keeps.js"))} with { "resolution-mode": "import" };`;

const declarationsIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => /\.d\.c?ts$/.test(file))
    .map((file) => join(folder, file));

/** The release's types, less their globals, which would clash with today's. */
function releasedTypes(version) {
  const folder = project({});
  cpSync(join(RELEASED, version, "package"), folder, { recursive: true });
  for (const file of declarationsIn(folder)) {
    writeFileSync(file, readFileSync(file, "utf8").replace(/^declare global \{[\s\S]*?^\}/m, ""));
  }
  return folder;
}

function exportedNames(folder, entry) {
  const own = declarationsIn(join(folder, "types")).find((file) =>
    new RegExp(`[/\\\\]${entry}\\.d\\.c?ts$`).test(file),
  );
  const text = readFileSync(own, "utf8");
  const listed = [...text.matchAll(/^export type \{(.*?)\}/gm)].flatMap(([, names]) => names.match(/\w+/g));
  const declared = (kind) => [...text.matchAll(new RegExp(`^export ${kind} (\\w+)`, "gm"))].map(([, name]) => name);
  return { types: [...listed, ...declared("type")], functions: declared("declare function") };
}

for (const version of readdirSync(RELEASED).filter((name) => /^\d/.test(name))) {
  test(`every path that ${version} exported still resolves`, () => {
    const paths = JSON.parse(readFileSync(join(RELEASED, version, "exports.json"), "utf8"));
    const source = `for (const path of ${JSON.stringify(paths)}) require.resolve("pins-and-paws" + path.slice(1));`;
    expect(output(project({ "main.cjs": source }), ["node", "main.cjs"])).toBe("");
  });

  test(`the package's types keep all that ${version} offered`, () => {
    const folder = releasedTypes(version);
    const imports = (entry) => `import type * as old_${entry} from ${JSON.stringify(join(folder, `${entry}.cjs`))};
      import type * as new_${entry} from "pins-and-paws${entry === "index" ? "" : `/${entry}`}";`;
    const kept = (name, type) => `export const ${name}: Keeps<${type("old")}, ${type("new")}> = true;`;
    const checks = ["bowling", "league", "jungle"].flatMap((entry) => {
      const { types, functions } = exportedNames(folder, entry);
      expect(Math.min(types.length, functions.length)).toBeGreaterThan(2);
      return [
        ...types.map((name) => kept(`${entry}_${name}`, (age) => `${age}_${entry}.${name}`)),
        ...functions.map((name) => kept(`${entry}_${name}`, (age) => `typeof ${age}_index.${entry}.${name}`)),
      ];
    });
    const entries = ENTRIES.filter((entry) => existsSync(join(folder, `${entry}.d.cts`)));
    const elements = ELEMENTS.filter(([entry]) => entries.includes(entry)).map(([entry, name]) =>
      kept(name, (age) => `Omit<${age}_${entry}.${name}, keyof HTMLElement>`),
    );
    const source = [KEEPS, ...entries.map(imports), ...checks, ...elements].join("\n");
    expect(typeCheck(source, OPTIONS)).toBe("");
  });
}

test("the check of types sees each kind of loss, and allows growth", () => {
  const cases = [
    ["{ a: 1 }", "{ a: 1; b: 2 }", true],
    ["{ a: 1; b?: 2 }", "{ a: 1 }", false],
    ["{ a: { b?: 2 }[] }", "{ a: { c?: 2 }[] }", false],
    ["{ a: number }", "{ a: string }", false],
    ["'a' | 'b'", "'a' | 'b' | 'c'", true],
    ["'a' | 'b'", "'a'", false],
    ["{ code: 'a' } | { code: 'b' }", "{ code: 'a' }", false],
    ["(a: 1) => 'a'", "(a: 1, b?: 2) => 'a' | 'b'", true],
    ["(a: 1) => 1", "(a: 1, b: 2) => 1", false],
    ["(a: { b: 1 }) => 1", "(a: { b: 1; c: 2 }) => 1", false],
    ["(a: { b?: 1; c: 2 }) => 1", "(a: { c: 2 }) => 1", false],
    ["(a: string | Uint8Array, b: { c?: 1 }) => 1", "(a: string | Uint8Array, b: { c?: 1; d?: 2 }) => 1", true],
    ["(a: string | Uint8Array) => 1", "(a: string) => 1", false],
    ["() => { a: number }", "() => { a: number | null }", false],
  ];
  const checks = cases.map(([old, now, keeps], index) => `export const _${index}: Keeps<${old}, ${now}> = ${keeps};`);
  expect(typeCheck([KEEPS, ...checks].join("\n"), OPTIONS)).toBe("");
});
