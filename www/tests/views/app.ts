import { storeEntries } from "../support/fixtures.ts";

export default [
  {
    home: (page) => page.goto("#/"),
    "no such page": (page) => page.goto("#/nowhere"),
    "home with games to resume": async (page) => {
      const resume = ["Ana", "سارا"];
      await storeEntries(
        page,
        ["night", "match", "night"].map((kind, id) => ({ id: `game${id}`, kind, data: {}, resume })),
      );
      await page.locator(".home-unfinished").waitFor();
    },
  },
];
