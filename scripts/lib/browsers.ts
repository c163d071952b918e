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

/** Installs a Debian package where that needs no password. */
function tryToInstall(debianPackage: string): void {
  if (process.getuid?.() !== 0 || findOnPath(["apt-get"]) === undefined) return;
  report(`Installing ${debianPackage}`);
  if (succeeds("apt-get", ["update"])) succeeds("apt-get", ["install", "--yes", debianPackage]);
}

/** The browser's program, installed if it is missing. */
export function browserPath(name: BrowserName): string {
  const { setting, debianPackage } = BROWSERS[name];
  if (find(name) === undefined) tryToInstall(debianPackage);
  return (
    find(name) ??
    fail(
      `The tests need ${name}. Install it (on Debian: sudo apt-get install ${debianPackage}), or set ${setting} to its path.`,
    )
  );
}

/** WebKitGTK, which has Safari's engine, has a driver on Linux only. */
export const CAN_RUN_WEBKIT = process.platform === "linux";

/** WebKitGTK's driver, and the X server that its browser draws on. They are installed if they are missing. */
export function webKitPrograms(): { driver: string; display: string } {
  const installed = (program: string, debianPackage: string): string => {
    if (findOnPath([program]) === undefined) tryToInstall(debianPackage);
    return (
      findOnPath([program]) ??
      fail(`The tests need ${program} on PATH. Install it (on Debian: sudo apt-get install webkit2gtk-driver xvfb).`)
    );
  };
  return { driver: installed("WebKitWebDriver", "webkit2gtk-driver"), display: installed("Xvfb", "xvfb") };
}

const HEADLESS_SHELL = "chromium-headless-shell";

export function setUpBrowsers(): void {
  browserPath("Chromium");
  browserPath("Firefox");
  if (CAN_RUN_WEBKIT) webKitPrograms();
  else report("Skipping the tests in WebKit, whose driver exists on Linux only");
  if (findOnPath([HEADLESS_SHELL]) === undefined) tryToInstall(HEADLESS_SHELL);
}

/** Chromium without its own interface, which halves the time of a short test; or else all of it. */
export function lightChromiumPath(): string {
  return process.env.CHROMIUM ?? findOnPath([HEADLESS_SHELL]) ?? browserPath("Chromium");
}
