import { restore } from "../support/backups.ts";
import { fixture, fixturePath } from "../support/files.ts";
import { seasonsApart } from "./season.ts";
import { openWith } from "./stored.ts";

const [card, deal, match] = fixture("links-v1.json");

async function refuse(page, name) {
  await page.goto("#/settings");
  await page.locator("input[type=file]").setInputFiles(fixturePath(name));
  await page.locator(".problem").waitFor();
}

async function afterRestoring(page, address, selector) {
  const backup = { ...fixture("backup-v2.json"), preferences: {} };
  await restore(page, JSON.stringify(backup));
  await page.locator(".panel .offer").waitFor();
  await page.goto(address);
  await page.locator(selector).first().waitFor();
}

export default [
  {
    "bin, empty": (page) => page.goto("#/bin"),
    settings: (page) => page.goto("#/settings"),
    "settings with the licences open": async (page) => {
      await page.goto("#/settings");
      await page.locator(".settings-about summary").click();
    },
    "settings after a refused backup": (page) => refuse(page, "night-v1.json"),
    "link to a card": (page) => page.goto(`#/open/${card.text}`),
    "link to a deal": (page) => page.goto(`#/open/${deal.text}`),
    "link to a match": (page) => page.goto(`#/open/${match.text}`),
    "link that is cut off": (page) => page.goto(`#/open/${card.text.slice(0, 50)}`),
  },
  {
    "bin with games": (page) => afterRestoring(page, "#/bin", ".keeping-item"),
    "bin about to be emptied": async (page) => {
      await afterRestoring(page, "#/bin", ".keeping-item");
      await page.locator("main .danger").click();
    },
    "conflict in a night": (page) => afterRestoring(page, "#/conflicts", ".keeping-choice"),
    "history with a conflict": (page) => afterRestoring(page, "#/history", ".offer"),
  },
  {
    "conflicts in a league": async (page) => {
      const apart = seasonsApart(
        [
          ["[160,", "[161,"],
          ['"Di","games"', '"Flo","games"'],
          ["2026-09-10", "2026-09-11"],
        ],
        [
          ["[160,", "[162,"],
          ['"Ed","games"', '"Flo","games"'],
          ["2026-09-10", "2026-09-12"],
        ],
      );
      await openWith(page, apart, "#/conflicts");
      await page.locator(".keeping-choice").first().waitFor();
    },
  },
];
