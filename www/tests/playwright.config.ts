import { defineConfig } from "@playwright/test";
import { lightChromiumPath, QUIET_CHROMIUM } from "../../scripts/lib/browsers.ts";

const LONG = /(random|offline|anywhere|webkit|every-view)\.spec\.ts$/;

export default defineConfig({
  outputDir: "../../test-results",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // One more than a small machine has cores, since tests spend much of their time waiting.
  workers: 3,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  // The long tests start first, so that none is left running alone at the end.
  projects: [
    { name: "long", testMatch: LONG },
    { name: "short", testIgnore: LONG },
  ],
  use: {
    launchOptions: { executablePath: lightChromiumPath(), args: QUIET_CHROMIUM },
    viewport: { width: 360, height: 740 },
    locale: "en-US",
    // Drawing animations is costly without a graphics card. The tests that want them ask for them.
    reducedMotion: "reduce",
    actionTimeout: 30_000,
    // Only the tests of working offline want the whole site cached on each visit.
    serviceWorkers: "block",
  },
});
