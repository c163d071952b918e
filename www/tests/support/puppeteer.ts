// Puppeteer drives Firefox, because Playwright drives only its own build of it.
import puppeteer from "puppeteer-core";
import { browserPath, lightChromiumPath, QUIET_CHROMIUM } from "../../../scripts/lib/browsers.ts";
import { expect } from "./fixtures.ts";
import { SOAK } from "./soak.ts";

const BROWSERS = {
  Chromium: { browser: "chrome", args: [...QUIET_CHROMIUM, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])] },
  Firefox: {
    browser: "firefox",
    // Puppeteer relaxes the policy for files, which would hide failures that people see.
    extraPrefsFirefox: { "security.fileuri.strict_origin_policy": true, "ui.prefersReducedMotion": 1 },
  },
};

/** Runs `visit` in a browser that is started for it and closed after it, on a profile that lasts. */
export async function inBrowser(name, profile, address, visit) {
  const executablePath = name === "Chromium" && !SOAK ? lightChromiumPath() : browserPath(name);
  const launch = { ...BROWSERS[name], executablePath, userDataDir: profile, timeout: 120_000 };
  const browser = await puppeteer.launch(launch);
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(90_000);
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    await page.setViewport({ width: 800, height: 800 });
    if (name === "Chromium") await page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
    await page.goto(address);
    await visit(page);
    expect(faults).toEqual([]);
  } finally {
    await browser.close();
  }
}
