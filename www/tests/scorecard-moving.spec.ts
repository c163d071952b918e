// What browsers do differently to an element: restoring its form, and moving it to another document.
import { writeFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.ts";
import { serveAnotherSite } from "./support/host-page.ts";
import { inBrowser } from "./support/puppeteer.ts";

// A page that listens for `unload` is loaded again on Back, and not kept alive.
const head = '<!doctype html><script src="club.min.js"></script><script>onunload = () => {}</script>';
const cards = (game) =>
  `${head}<form>${["", "editable", 'editable id="edited"']
    .map((attributes, place) => `<bowling-scorecard name="g${place}" game="${game}" ${attributes}></bowling-scorecard>`)
    .join("")}</form>`;

for (const browser of ["Chromium", "Firefox"]) {
  test(`${browser} restores only the user's game, and keeps the styles of an element that moves`, async () => {
    test.slow();
    const site = await serveAnotherSite({ "index.html": cards("X"), "other.html": `${head}<iframe></iframe>` });
    await inBrowser(browser, test.info().outputPath("profile"), site.url, async (page) => {
      await page.click("#edited >>> [value='7']");
      writeFileSync(test.info().outputPath("index.html"), cards("9-"));
      const values = () => page.$$eval("bowling-scorecard", (all) => all.map(({ value }) => value));
      if (browser === "Firefox") await page.reload();
      else {
        await page.goto(`${site.url}other.html`);
        await page.evaluate(() => fetch("./", { cache: "reload" }).then(() => null));
        await page.goBack();
      }
      await expect.poll(values).toEqual(["9-", "9-", "X 7"]);

      await page.goto(`${site.url}other.html`);
      const seen = await page.evaluate(async () => {
        const other = document.querySelector("iframe").contentDocument;
        const card = Object.assign(document.createElement("bowling-scorecard"), { game: "X" });
        const sheet = Object.assign(document.createElement("bowling-sheet"), {
          night: { bowlers: [{ games: ["X"] }] },
        });
        const seen = [];
        for (const [home, lang] of [
          [document, "en"],
          [other, "fa"],
          [document, "en"],
        ]) {
          home.body.append(card, sheet);
          await new Promise((done) => setTimeout(done));
          home.documentElement.lang = lang;
          await new Promise((done) => setTimeout(done));
          const boxes = [card, sheet, sheet.shadowRoot.querySelector("bowling-scorecard")].map(({ shadowRoot }) =>
            shadowRoot.querySelector("[part=card], [part=sheet]"),
          );
          seen.push(boxes.map((box) => `${box.lang} ${home.defaultView.getComputedStyle(box).backgroundColor}`));
        }
        return seen;
      });
      expect(seen).toEqual(["en", "fa", "en"].map((lang) => Array(3).fill(`${lang} rgb(255, 253, 248)`)));
    });
    await site.close();
  });
}
