// The recipes of docs/reference/frameworks.md, as they stand there.
import { cpSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "@playwright/test";
import { build } from "vite";
import { serve } from "../../scripts/lib/serve.ts";
import { consumer, project, ROOT, typeCheckIn } from "./support/project.ts";

const MANUAL = readFileSync(join(ROOT, "docs/reference/frameworks.md"), "utf8");
const recipe = (language) => new RegExp(`^\`\`\`${language}\\r?\\n([\\s\\S]*?)^\`\`\``, "m").exec(MANUAL)[1];
const PAGE = '<!doctype html><div id="app"></div><script type="module" src="./main.js"></script>';

/** A project with its own copy of the package, so that no other test's finds a framework beside it. */
function projectWith(packages, files) {
  const folder = project(files);
  const installed = (root, name) => join(root, "node_modules", name);
  cpSync(installed(consumer(), "pins-and-paws"), installed(folder, "pins-and-paws"), { recursive: true });
  for (const name of packages) {
    mkdirSync(dirname(installed(folder, name)), { recursive: true });
    symlinkSync(installed(ROOT, name), installed(folder, name), "junction");
  }
  return folder;
}

async function expectTheFormWorks(page, root) {
  await build({ root, logLevel: "warn" });
  const host = await serve(join(root, "dist"));
  const faults = [];
  page.on("pageerror", (error) => faults.push(error));
  await page.goto(host.url);
  const [press, output] = [(name) => page.getByRole("button", { name, exact: true }).click(), page.locator("output")];
  for (const key of ["7", "spare", "Undo", "2"]) await press(key);
  await expect(output).toHaveText("X 72");
  expect(await page.evaluate(() => new FormData(document.forms[0]).get("game"))).toBe("X 72");
  await page.locator("[part~=frame]").first().click();
  await expect(output).toHaveText("Frame 1");
  await press("Clear");
  await expect(page.locator("[part=total]")).toHaveText("0");
  expect(faults).toEqual([]);
  await host.close();
}

test("the React recipe runs", async ({ page }) => {
  const main = `import { createElement } from "react";
    import { createRoot } from "react-dom/client";
    import App from "./app.tsx";
    createRoot(document.querySelector("#app")).render(createElement(App));`;
  const files = { "index.html": PAGE, "main.js": main, "app.tsx": recipe("tsx") };
  await expectTheFormWorks(page, projectWith(["react", "react-dom"], files));
});

test("the Vue recipe runs", async ({ page }) => {
  const main = 'import { createApp } from "vue"; import App from "./app.vue"; createApp(App).mount("#app");';
  const files = { "index.html": PAGE, "main.js": main, "app.vue": recipe("vue"), "vite.config.ts": recipe("ts") };
  await expectTheFormWorks(page, projectWith(["vue", "@vitejs/plugin-vue"], files));
});

for (const [jsxImportSource, hooks, types] of [
  ["react", "react", "@types/react"],
  ["preact", "preact/hooks", "preact"],
]) {
  test(`the elements are typed for ${jsxImportSource}'s JSX`, () => {
    const more = `import type { BowlingScorecard } from "pins-and-paws/club";
      import { useRef } from "${hooks}";
      export const Card = () => <bowling-scorecard key="a" ref={useRef<BowlingScorecard>(null)} total={187} id="a">187</bowling-scorecard>;
      export const sheet = <bowling-sheet night={{ bowlers: [{ games: [187] }] }} onerror={({ detail }) => detail.code} />;
      export const standings = <bowling-standings src="season.json" week={3} />;
      // @ts-expect-error: there is no such theme
      export const pink = <bowling-scorecard theme="pink" />;
      // @ts-expect-error: there is no such attribute
      export const typo = <bowling-sheet nihgt="" />;`;
    const folder = projectWith([types], {
      "app.tsx": recipe("tsx").replace('"react"', `"${hooks}"`),
      "more.tsx": more,
    });
    for (const modules of [{ module: "preserve" }, { module: "nodenext" }]) {
      expect(typeCheckIn(folder, { ...modules, jsx: "react-jsx", jsxImportSource, lib: ["es2022", "dom"] })).toBe("");
    }
  });
}
