import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "@playwright/test";
import { build } from "esbuild";
import { serve } from "../../scripts/lib/serve.ts";
import { consumer, output, project, ROOT } from "./support/project.ts";

// Every `js` and `html` example in the manual is run, each on its own, against the packed package.
// In a `js` example, a line of the form `expression; // => value` is checked.

const read = (file) => readFileSync(join(ROOT, file), "utf8");
const DOCS = readdirSync(join(ROOT, "docs"), { recursive: true }).map((file) => join("docs", file));
const PAGES = [...readdirSync(ROOT), ...DOCS].filter((file) => file.endsWith(".md"));

const EXAMPLES = PAGES.flatMap((file) => {
  const text = read(file);
  return [...text.matchAll(/^```(js|html)\r?\n([\s\S]*?)^```/gm)].map(({ 1: language, 2: code, index }) => ({
    place: `${file}:${text.slice(0, index).split("\n").length}`,
    language,
    code,
  }));
});

const withChecks = (code) =>
  `import { deepStrictEqual } from "node:assert";\n${code.replace(/^(.+); \/\/ => (.+)$/gm, "deepStrictEqual($1, $2);")}`;

async function runInPage(page, markup, files = {}) {
  const script = (name) => readFileSync(join(consumer(), "node_modules/pins-and-paws/pkg", name));
  const folder = project({
    "index.html": `<!doctype html><meta charset="utf-8">${markup}`,
    "scorecard.min.js": script("scorecard.min.js"),
    "club.min.js": script("club.min.js"),
    "season.json": readFileSync(join(ROOT, "tests/fixtures/season-v1.json")),
    ...files,
  });
  const host = await serve(folder);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error));
  await page.goto(host.url);
  for (const card of await page.locator("bowling-scorecard, bowling-sheet, bowling-standings").all()) {
    await expect(card.getByRole("table").first()).toBeVisible();
    expect(await card.evaluate((element) => element.error?.message)).toBeUndefined();
  }
  expect(faults).toEqual([]);
  await host.close();
}

test("the examples of the README and of the reference are found", () => {
  const pages = EXAMPLES.map(({ place }) => place.split(":")[0]);
  expect(pages).toEqual(expect.arrayContaining(["README.md", join("docs", "reference", "bowling.md")]));
});

for (const { place, language, code } of EXAMPLES) {
  test(`the example at ${place} runs`, async ({ page }) => {
    if (language === "html") {
      const needsScript = !code.includes(".min.js");
      await runInPage(page, (needsScript ? '<script src="scorecard.min.js"></script>' : "") + code);
    } else if (/\bdocument\./.test(code)) {
      const { outputFiles } = await build({
        stdin: { contents: code, resolveDir: consumer() },
        bundle: true,
        write: false,
      });
      await runInPage(page, '<body><script src="main.js"></script>', { "main.js": outputFiles[0].text });
    } else {
      output(project({ "main.js": withChecks(code) }), ["node", "main.js"]);
    }
  });
}

test("the German example gives a word for everything that a scorecard says", async () => {
  const { scorecardText } = await import("../../js/element/words.ts");
  const { code } = EXAMPLES.find((example) => example.code.includes("Spielzettel"));
  const german = new Function(`${/const marks[\s\S]*(?=customElements)/.exec(code)[0]}; return german`)();
  const namesOf = (words) =>
    Object.entries(words).map(([name, word]) => (word.constructor === Object ? namesOf(word) : name));
  expect(namesOf(german)).toEqual(namesOf(scorecardText.en));
});

test("the scorer's manual lists every error code", () => {
  const types = ["build/wasm/bowling", "js/refusal"].map((name) => read(`pkg/types/${name}.d.ts`));
  const causes = types.join("\n").match(/^export (type (Cause|InputError) .*|interface WasmUnavailable[^}]*)/gm);
  expect(causes).toHaveLength(3);
  const codes = [...causes.join().matchAll(/code: "([\w-]+)"/g)].map(([, code]) => code);
  const manual = read("docs/reference/bowling.md");
  expect(codes).toContain("too-many-pins");
  expect(codes.filter((code) => !manual.includes(`\`${code}\``))).toEqual([]);
});

test("every link in the manual leads to a file, and to a heading in it", () => {
  const anchorsOf = (file) =>
    (read(file).match(/(?<=^#+ ).*/gm) ?? []).map((heading) =>
      heading
        .toLowerCase()
        .replace(/[^\p{L}\p{N} -]/gu, "")
        .replaceAll(" ", "-"),
    );
  const links = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].map(([, path, anchor]) => {
      return { page, file: path ? join(dirname(page), path) : page, anchor };
    }),
  );
  expect(links.length).toBeGreaterThan(PAGES.length);
  const leadsNowhere = ({ file, anchor }) =>
    !existsSync(join(ROOT, file)) || (anchor && !anchorsOf(file).includes(anchor));
  expect(links.filter(leadsNowhere)).toEqual([]);
});
