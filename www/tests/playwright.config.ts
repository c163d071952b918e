import { defineConfig } from "@playwright/test";
import { browserPath, QUIET_CHROMIUM } from "../../scripts/lib/browsers.ts";

export default defineConfig({
  outputDir: "../../test-results",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    launchOptions: { executablePath: browserPath("Chromium"), args: QUIET_CHROMIUM },
    viewport: { width: 360, height: 740 },
    locale: "en-US",
    actionTimeout: 30_000,
    // Only the tests of working offline want the whole site cached on each visit.
    serviceWorkers: "block",
  },
});
