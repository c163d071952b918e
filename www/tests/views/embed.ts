import { storeEntries } from "../support/fixtures.ts";
import { BAKER_NIGHT } from "../support/league-night.ts";

export default [
  {
    embed: (page) => page.goto("#/embed"),
    "embed a night": (page) => page.goto("#/embed/night"),
    "embed a season": (page) => page.goto("#/embed/season"),
    "embed with a bad game": async (page) => {
      await page.goto("#/embed");
      await page.locator("[name=game]").fill("X 78");
      await page.locator("[part=error]").waitFor();
    },
  },
  {
    "embed a night from the lane": async (page) => {
      await storeEntries(page, [{ id: "one", kind: "night", data: BAKER_NIGHT }], "#/embed/night/one");
    },
  },
  {
    "embed with keys and a chosen frame": async (page) => {
      await page.goto("#/embed");
      await page.locator("input[name=handicap]").fill("27");
      await page.locator("input[name=editable]").check();
      await page.locator("[name=start]").fill("X 7/ F9 (8)");
      await page.locator(".embed-snippet input").last().check();
      await page.locator("[part~=frame]").nth(1).click();
    },
  },
];
