import { basename, join } from "node:path";
import { expect, test } from "@playwright/test";
import { build as esbuild } from "esbuild";
import puppeteer from "puppeteer-core";
import { createServer, build as viteBuild } from "vite";
import { browserPath } from "../../scripts/lib/browsers.ts";
import { serve } from "../../scripts/lib/serve.ts";
import { consumer, GAME, project } from "./support/project.ts";

const PKG = "/node_modules/pins-and-paws/pkg";
const html = (scripts) =>
  `<!doctype html><output></output><bowling-scorecard game="${GAME}" editable></bowling-scorecard>${scripts}`;
const app = (scorer, element) => `import { total } from "${scorer}";
  import "${element}";
  document.querySelector("output").textContent = total("X 7/ 9-");`;
const BUNDLED_APP = {
  "index.html": html('<script type="module" src="./main.js"></script>'),
  "main.js": app("pins-and-paws/bowling", "pins-and-paws/scorecard"),
};

let host = null;
test.beforeAll(async () => {
  host = await serve(consumer());
});
test.afterAll(() => host.close());
const addressOf = (folder, path = "") => `${host.url}${basename(folder)}/${path}`;

async function expectScores(page, address) {
  await page.goto(address);
  await expect(page.locator("[part=total]")).toHaveText("180");
  await expect(page.locator("output")).toHaveText("48");
}

test("a plain page with a script tag", async ({ page }) => {
  const read = `<script>
    const card = Object.assign(document.createElement("bowling-scorecard"), { game: "X 7/ 9-" });
    document.querySelector("output").textContent = card.card.total;</script>`;
  const folder = project({ "index.html": html(`<script src="${PKG}/scorecard.min.js"></script>${read}`) });
  await expectScores(page, addressOf(folder));
});

test("a plain page with a module import", async ({ page }) => {
  const script = `<script type="module">${app(`${PKG}/bowling.js`, `${PKG}/scorecard.js`)}</script>`;
  await expectScores(page, addressOf(project({ "index.html": html(script) })));
});

test("a worker", async ({ page }) => {
  const show = 'document.querySelector("output").textContent = event.data';
  const folder = project({
    "index.html": html(`<script>new Worker("worker.js", { type: "module" }).onmessage = (event) => ${show}</script>`),
    "worker.js": `import { bowling } from "${PKG}/index.js"; postMessage(bowling.score("X 7/ 9-").total);`,
  });
  await page.goto(addressOf(folder));
  await expect(page.locator("output")).toHaveText("48");
});

test("Vite's development server", async ({ page }) => {
  const server = await createServer({ root: project(BUNDLED_APP), server: { host: "127.0.0.1", port: 0 } });
  await server.listen();
  await expectScores(page, server.resolvedUrls.local[0]).finally(() => server.close());
});

test("Vite's build", async ({ page }) => {
  const root = project(BUNDLED_APP);
  await viteBuild({ root, base: "./", logLevel: "warn" });
  await expectScores(page, addressOf(root, "dist/"));
});

test("esbuild", async ({ page }) => {
  const folder = project({ ...BUNDLED_APP, "index.html": html('<script src="bundle.js"></script>') });
  await esbuild({
    entryPoints: [join(folder, "main.js")],
    bundle: true,
    minify: true,
    outfile: join(folder, "bundle.js"),
  });
  await expectScores(page, addressOf(folder));
});

test("a bundle of the club's entry draws a night, with the scorecard's own class", async ({ page }) => {
  const folder = project({
    "index.html": '<!doctype html><html lang="de"><bowling-sheet></bowling-sheet><script src="bundle.js"></script>',
    "main.js": `import "pins-and-paws/club";
      import { BowlingScorecard } from "pins-and-paws/scorecard";
      BowlingScorecard.addWords("de", { scorecard: "Spielzettel" });
      document.querySelector("bowling-sheet").night = { bowlers: [{ name: "Ana", games: ["${GAME}", 120] }] };`,
  });
  await esbuild({ entryPoints: [join(folder, "main.js")], bundle: true, outfile: join(folder, "bundle.js") });
  await page.goto(addressOf(folder));
  await expect(page.locator("[part=totals] td")).toHaveText(["180", "120", "300"]);
  await expect(page.getByRole("table", { name: "Spielzettel" })).toBeVisible();
});

test("Firefox draws the card and takes keys", async () => {
  const folder = project({ "index.html": html(`<script src="${PKG}/scorecard.min.js"></script>`) });
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: browserPath("Firefox"),
    timeout: 120_000,
  });
  try {
    const page = await browser.newPage();
    await page.goto(addressOf(folder));
    await page.click("bowling-scorecard >>> [value=undo]");
    await page.keyboard.press("x");
    expect(await page.$eval("bowling-scorecard >>> [part=total]", (total) => total.textContent)).toBe("182");
  } finally {
    await browser.close();
  }
});
