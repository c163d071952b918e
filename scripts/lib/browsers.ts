import { existsSync } from "node:fs";
import { fail, findOnPath, report, succeeds } from "./command.ts";

const BROWSERS = {
  Chromium: {
    setting: "CHROMIUM",
    debianPackage: "chromium",
    programs: ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"],
    places: [
      "/Applications/Chromium.app/Contents/MacOS/Chromium",
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
      "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
    ],
  },
  Firefox: {
    setting: "FIREFOX",
    debianPackage: "firefox-esr",
    programs: ["firefox-esr", "firefox"],
    places: ["/Applications/Firefox.app/Contents/MacOS/firefox", "C:\\Program Files\\Mozilla Firefox\\firefox.exe"],
  },
} as const;

type BrowserName = keyof typeof BROWSERS;

/** Keeps a test's browser from calling its maker's servers. */
export const QUIET_CHROMIUM = ["--disable-background-networking", "--disable-component-update", "--disable-quic"];

function find(name: BrowserName): string | undefined {
  const { setting, programs, places } = BROWSERS[name];
  return process.env[setting] ?? findOnPath(programs) ?? places.find(existsSync);
}

/** The browser's program. A missing one is installed where that needs no password. */
export function browserPath(name: BrowserName): string {
  const { setting, debianPackage } = BROWSERS[name];
  if (find(name) === undefined && process.getuid?.() === 0 && findOnPath(["apt-get"]) !== undefined) {
    report(`Installing ${name}`);
    if (succeeds("apt-get", ["update"])) succeeds("apt-get", ["install", "--yes", debianPackage]);
  }
  return (
    find(name) ??
    fail(
      `The tests need ${name}. Install it (on Debian: sudo apt-get install ${debianPackage}), or set ${setting} to its path.`,
    )
  );
}
