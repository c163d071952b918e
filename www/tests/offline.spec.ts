import { cpSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { sealRelease } from "../../scripts/build/release.ts";
import { browserPath } from "../../scripts/lib/browsers.ts";
import { serve } from "../../scripts/lib/serve.ts";
import { downloadedText } from "./support/files.ts";
import { expect, ROOT, SITE, test } from "./support/fixtures.ts";
import { chooseSheet } from "./support/importing.ts";
import { makeNextRelease, NEXT_VERSION, THIS_VERSION } from "./support/next-release.ts";
import { expectCard, startBowling } from "./support/quick-game.ts";
import { SOAK } from "./support/soak.ts";
import { openView, VIEWS } from "./views/index.ts";

/** Each test has a copy of the site to itself, to replace or to take away. */
const hosted = test.extend({
  serviceWorkers: "allow",
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  site: async ({}, use, testInfo) => {
    const folder = testInfo.outputPath("site");
    cpSync(SITE, folder, { recursive: true });
    const server = await serve(folder, { base: "/club/", types: { ".wasm": "text/plain" } });
    await use({ folder, ...server });
    await server.close();
  },
  baseURL: ({ site }, use) => use(site.url),
});

async function visitOnce(page) {
  await page.goto("./");
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
}

async function readAFile(page) {
  await chooseSheet(page, "Name,Score\nAna,150");
  await expect(page.locator(".history-decide .primary")).toBeVisible();
}

const savedFiles = (page) =>
  page.evaluate(async () => {
    const saved = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return saved.flatMap((requests) => requests.map(({ url }) => url)).join("\n");
  });

async function eraseGames(page, site) {
  const devtools = await page.context().newCDPSession(page);
  const { origin } = new URL(site.url);
  await page.goto("about:blank");
  await devtools.send("Storage.clearDataForOrigin", { origin, storageTypes: "indexeddb,local_storage" });
}

const lookForRelease = (page) =>
  page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing ?? registration.waiting;
    while (worker.state === "installing")
      await new Promise((changed) => worker.addEventListener("statechange", changed));
    return worker.state;
  });

async function versionOf(page) {
  await page.evaluate(() => {
    location.hash = "#/settings";
  });
  return /[\d.]+/.exec(await page.locator(".settings-about summary").textContent())[0];
}

/** With the views whose own code loads later than their screen's. */
const ONE_OF_EACH_SCREEN = [
  "season, a member's name",
  "lane, teams between games",
  "scoreboard",
  "tournament, won",
  "recap, QR code",
  "learn, start",
  "embed a season",
  "history, import preview",
  "history, a game",
  "season from a sheet",
  "jungle options",
  "table journey",
  "table review",
  "table puzzle",
  "settings",
  "bin, empty",
  "conflict in a night",
  "link to a match",
];

hosted.describe("after one visit, with the server gone", () => {
  hosted.use({ locale: "fa-IR" });

  hosted("every screen opens, in the Persian font", async ({ page, site }) => {
    hosted.slow();
    await visitOnce(page);
    await readAFile(page);
    await site.close();
    const [failed, opened] = [[], []];
    page.on(
      "requestfailed",
      (request) => /REFUSED|FAILED/.test(request.failure().errorText) && failed.push(request.url()),
    );

    for (const name of SOAK ? Object.keys(VIEWS) : ONE_OF_EACH_SCREEN) {
      await hosted.step(name, async () => {
        if (SOAK) await eraseGames(page, site);
        await openView(page, name);
        opened.push(new URL(page.url()).hash.split("/")[1]);
        expect(failed).toEqual([]);
        expect(await page.evaluate(() => [...document.fonts].some(({ status }) => status === "loaded"))).toBe(true);
      });
    }
    const screens = readFileSync(`${ROOT}www/src/shell/screens.ts`, "utf8").match(/\w+(?=: async)/g);
    expect(opened).toEqual(expect.arrayContaining(screens));
  });
});

hosted("nothing that holds the sheet reader is saved until a file is read", async ({ page, site }) => {
  await visitOnce(page);
  await page.goto("#/settings");
  await expect(page.locator(".offline-ready")).toBeVisible();
  expect(await savedFiles(page)).toMatch(/app_bg/);
  expect(await savedFiles(page)).not.toMatch(/import_bg|pins-and-paws\.html/);
  const file = await downloadedText(page, () => page.locator(".download-app").click());
  expect(file === readFileSync(`${SITE}/pins-and-paws.html`, "utf8")).toBe(true);

  await site.close();
  await chooseSheet(page, "Name,Score\nAna,150");
  await expect(page.locator(".problem")).toContainText("needs a connection");
});

hosted("a reader that was used before the app was saved is saved too", async ({ page, site }) => {
  const icon = `${site.folder}/icon-192.png`;
  renameSync(icon, `${icon}.away`);
  await readAFile(page);
  renameSync(`${icon}.away`, icon);
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect.poll(() => savedFiles(page), { timeout: 60_000 }).toMatch(/import_bg/);
});

for (const when of ["before", "after"]) {
  hosted(`a reader first used ${when} a new release arrives works offline in that release`, async ({ page, site }) => {
    await visitOnce(page);
    if (when === "before") await readAFile(page);
    await makeNextRelease(site.folder);
    expect(await lookForRelease(page)).toBe("installed");
    if (when === "after") await readAFile(page);
    await page.goto("#/settings");
    await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Update" }).click()]);
    await expect(page.locator(".offline-ready")).toBeVisible();
    await site.close();
    await readAFile(page);
  });
}

hosted(
  "a file that fails on the first visit is asked for again, and only then does the page promise",
  async ({ page, site }) => {
    const icon = `${site.folder}/icon-192.png`;
    renameSync(icon, `${icon}.away`);
    await page.addInitScript(() => {
      const { register } = ServiceWorkerContainer.prototype;
      ServiceWorkerContainer.prototype.register = async function (address) {
        const registration = await register.call(this, address);
        registration.installing?.addEventListener("statechange", ({ target }) => {
          window.hasFailed ||= target.state === "redundant";
        });
        return registration;
      };
    });
    await page.goto("./");
    await page.waitForFunction(() => window.hasFailed);
    await expect(page.locator(".home-foot")).not.toContainText("Works offline");
    renameSync(`${icon}.away`, icon);
    await expect(page.locator(".home-foot")).toContainText("Works offline", { timeout: 60_000 });
    await site.close();
    await page.reload();
    await startBowling(page, "X");
  },
);

hosted("a cache that another app deleted is filled again", async ({ page, site }) => {
  const deleteCaches = () =>
    page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await visitOnce(page);
  await deleteCaches();
  await page.reload();
  await expect(page.locator(".home-foot")).toContainText("Works offline");
  await site.close();
  await page.reload();
  await startBowling(page, "X");

  await page.goto("#/settings");
  await expect(page.locator(".offline-ready")).toBeVisible();
  await deleteCaches();
  await page.evaluate(() => dispatchEvent(new Event("visibilitychange")));
  await expect(page.getByText("not saved for offline use")).toBeVisible();
});

hosted("the browser finds the app fit to install", async ({ playwright, launchOptions, site }, testInfo) => {
  // A private window, which is what a test normally gets, never installs anything.
  const profile = await playwright.chromium.launchPersistentContext(testInfo.outputPath("profile"), {
    ...launchOptions,
    executablePath: browserPath("Chromium"),
  });
  const page = await profile.newPage();
  await page.goto(site.url);
  const devtools = await profile.newCDPSession(page);
  expect((await devtools.send("Page.getAppManifest")).url).toBe(`${site.url}manifest.webmanifest`);
  expect(await devtools.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
  await profile.close();
});

hosted("an address that is not the app's is left to the host", async ({ page, site }) => {
  await visitOnce(page);
  writeFileSync(`${site.folder}/rules.txt`, "House rules");
  expect(await (await page.goto("rules.txt")).text()).toBe("House rules");
  expect((await page.goto("absent")).status()).toBe(404);
});

hosted("a new release waits for play to end, and no tab gets files of two builds", async ({ page, context, site }) => {
  await visitOnce(page);
  const bowler = await context.newPage();
  await startBowling(bowler, "X7");

  await makeNextRelease(site.folder);
  expect(await lookForRelease(page)).toBe("installed");
  await expect(page.getByText("A new release is ready")).toBeVisible();
  await expect(bowler.getByText("A new release is ready")).toHaveCount(0);

  await bowler.evaluate(() => Object.assign(window, { neverReloaded: true }));
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Update" }).click()]);
  expect(await versionOf(page)).toBe(NEXT_VERSION);

  await bowler.keyboard.type("2");
  await expectCard(bowler, "X 72");
  const game = bowler.url();
  expect(await versionOf(bowler)).toBe(THIS_VERSION);
  expect(await bowler.evaluate(() => window.neverReloaded)).toBe(true);

  await Promise.all([bowler.waitForEvent("load"), bowler.getByRole("button", { name: "Update" }).click()]);
  expect(await versionOf(bowler)).toBe(NEXT_VERSION);
  await bowler.goto(game);
  await expectCard(bowler, "X 72");
});

for (const [file, fault, spoil] of [
  ["index.html", "still has the old page", (path) => cpSync(`${SITE}/index.html`, path)],
  ["icon-192.png", "lacks a file", rmSync],
]) {
  hosted(`a half-uploaded release that ${fault} is not taken until it is whole`, async ({ page, site }) => {
    await visitOnce(page);
    await makeNextRelease(site.folder);
    const path = `${site.folder}/${file}`;
    const whole = readFileSync(path);
    spoil(path);
    expect(await lookForRelease(page)).toBe("redundant");

    await page.reload();
    expect(await versionOf(page)).toBe(THIS_VERSION);
    await expect(page.getByText("A new release is ready")).toHaveCount(0);

    writeFileSync(path, whole);
    // The page may have begun a look of its own before the file was there.
    await expect(async () => expect(await lookForRelease(page)).toBe("installed")).toPass();
  });
}

hosted("a season file that was built with the site is never served from the cache", async ({ page, site }) => {
  writeFileSync(`${site.folder}/season.json`, "1");
  rmSync(`${site.folder}/service-worker.js`);
  await sealRelease(site.folder);
  await visitOnce(page);
  writeFileSync(`${site.folder}/season.json`, "2");
  expect(await page.evaluate(async () => (await fetch("season.json", { cache: "no-cache" })).text())).toBe("2");
});
