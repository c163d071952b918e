import { storeEntries } from "../support/fixtures.ts";
import { matchEntries } from "../support/table.ts";
import { night } from "./history.ts";

export default [
  {
    home: (page) => page.goto("#/"),
    "no such page": (page) => page.goto("#/nowhere"),
    "home with games to resume": async (page) => {
      const resume = ["Ana", "سارا"];
      const nights = ["one", "two"].map((id) =>
        night(id, null, "", [
          ["Ana", "10 7"],
          ["سارا", ""],
        ]),
      );
      const updated = Date.now();
      await storeEntries(
        page,
        [...nights, ...matchEntries(1)].map((entry) => ({ ...entry, resume, updated })),
      );
      await page.locator(".home-unfinished").waitFor();
    },
  },
];
