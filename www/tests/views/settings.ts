import { fixture, fixturePath } from "../support/files.ts";

const [card, deal, match] = fixture("links-v1.json");

async function restore(page, name) {
  await page.goto("#/settings");
  await page.locator("input[type=file]").setInputFiles(fixturePath(name));
  await page.locator(".problem").waitFor();
}

export default {
  settings: (page) => page.goto("#/settings"),
  "settings with the licences open": async (page) => {
    await page.goto("#/settings");
    await page.locator(".settings-about summary").click();
  },
  "settings after a refused backup": (page) => restore(page, "night-v1.json"),
  "link to a card": (page) => page.goto(`#/open/${card.text}`),
  "link to a deal": (page) => page.goto(`#/open/${deal.text}`),
  "link to a match": (page) => page.goto(`#/open/${match.text}`),
  "link that is cut off": (page) => page.goto(`#/open/${card.text.slice(0, 50)}`),
};
