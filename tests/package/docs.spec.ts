import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { build } from "esbuild";
import { serve } from "../../scripts/lib/serve.ts";
import { consumer, output, project, ROOT } from "./support/project.ts";

// Every `js` and `html` example in the manual is run, each on its own, against the packed package.
// In a `js` example, a line of the form `expression; // => value` is checked.

const markdownIn = (folder) =>
  readdirSync(join(ROOT, folder))
    .filter((file) => file.endsWith(".md"))
    .map((file) => join(folder, file));

const EXAMPLES = [...markdownIn("."), ...markdownIn("docs")].flatMap((file) => {
  const text = readFileSync(join(ROOT, file), "utf8");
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
    Object.entries(words).map(([name, it]) => (it.constructor === Object ? namesOf(it) : name));
  expect(namesOf(german)).toEqual(namesOf(scorecardText.en));
});

test("the scorer's manual lists every error code", () => {
  const types = ["build/wasm/bowling", "js/refusal"].map((name) =>
    readFileSync(join(ROOT, `pkg/types/${name}.d.ts`), "utf8"),
  );
  const causes = types.join("\n").match(/^export (type (Cause|InputError) .*|interface WasmUnavailable[^}]*)/gm);
  expect(causes).toHaveLength(3);
  const codes = [...causes.join().matchAll(/code: "([\w-]+)"/g)].map(([, code]) => code);
  const manual = readFileSync(join(ROOT, "docs/api-bowling.md"), "utf8");
  expect(codes).toContain("too-many-pins");
  expect(codes.filter((code) => !manual.includes(`\`${code}\``))).toEqual([]);
});
