import { defineConfig } from "@playwright/test";
import { lightChromiumPath, QUIET_CHROMIUM } from "../../scripts/lib/browsers.ts";

export default defineConfig({
  globalSetup: "./support/install.ts",
  outputDir: "../../test-results/package",
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: { launchOptions: { executablePath: lightChromiumPath(), args: QUIET_CHROMIUM } },
});
