import { readFileSync, statSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, ROOT, SITE, test } from "./support/fixtures.ts";
import { expectCard, startBowling } from "./support/quick-game.ts";

for (const [locale, kB] of [
  ["en-US", 130],
  ["fa-IR", 155],
]) {
  test.describe(locale, () => {
    test.use({ locale, reducedMotion: "no-preference" });

    test(`at most ${kB} kB gzip loads before the first ball can be entered`, async ({ page, host }) => {
      const files = new Set();
      page.on("request", (request) => {
        if (request.url().startsWith(host.url)) files.add(request.url().slice(host.url.length) || "index.html");
      });
      await startBowling(page, "");
      await page.evaluate(() => document.fonts.ready);
      const sizes = [...files].map((file) => [file, gzipSync(readFileSync(`${SITE}/${file}`)).length]);
      await page.keyboard.type("X");
      await expectCard(page, "X");

      const total = sizes.reduce((sum, [, size]) => sum + size, 0);
      console.log(`Before the first ball, in ${locale}: ${total} bytes gzip in ${sizes.length} files`);
      expect(total, sizes.join("\n")).toBeLessThanOrEqual(kB * 1000);
    });
  });
}

test("the single file is at most 3 MB", () => {
  expect(statSync(`${ROOT}dist/pins-and-paws.html`).size).toBeLessThanOrEqual(3_000_000);
});
