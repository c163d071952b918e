// What an iPhone does differently, played by stand-ins.

import { watchFor } from "./support/brief.ts";
import { PHONE } from "./support/finger.ts";
import { expect, test } from "./support/fixtures.ts";
import { expectCards, key, openLane } from "./support/lane.ts";
import { openView } from "./views/index.ts";

test.use(PHONE);

test("a wake lock that is refused until a tap is asked for again, and held once", async ({ page }) => {
  await page.addInitScript(() => {
    let wasTapped = false;
    addEventListener("touchend", () => (wasTapped = true), true);
    window.locks = [];
    navigator.wakeLock.request = async () => {
      const lock = { state: wasTapped ? "held" : "refused", released: false };
      locks.push(lock);
      if (!wasTapped) throw new DOMException("", "NotAllowedError");
      return Object.assign(lock, { release: async () => Object.assign(lock, { state: "released", released: true }) });
    };
  });
  const expectLocks = (...states) =>
    expect.poll(() => page.evaluate(() => locks.map(({ state }) => state))).toEqual(states);

  await openLane(page);
  await expectLocks("refused");
  for (const mark of "72") await key(page, mark).tap();
  await expectCards(page, ["72"]);
  await expectLocks("refused", "held");

  await page.evaluate(async () => {
    await locks[1].release();
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expectLocks("refused", "released", "held");
  await page.getByRole("link", { name: "Home" }).tap();
  await expectLocks("refused", "released", "released");
});

const NOTCH = 59;

/** Runs in the page. */
function controlsUnder(notch) {
  const controls = [...document.querySelectorAll("a, button, input, select, textarea, summary, bowling-scorecard")];
  const isUnder = ({ left, right, width }) => width > 1 && (left < notch || right > screen.width - notch);
  return controls
    .filter((control) => isUnder(control.getBoundingClientRect()))
    .map((control) => control.outerHTML.slice(0, 120));
}

for (const locale of ["en-US", "fa-IR"]) {
  test.describe(locale, () => {
    test.use({ locale, viewport: { width: 852, height: 393 } });

    test("in landscape no control lies under the notch", async ({ page, context }) => {
      const session = await context.newCDPSession(page);
      await session.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: NOTCH, right: NOTCH, bottom: 21 } });
      for (const name of [
        "home with games to resume",
        "lane, league night",
        "table draft",
        "table before the first turn",
        "lane, line-up",
      ]) {
        await openView(page, name);
        expect.soft(await page.evaluate(controlsUnder, NOTCH), name).toEqual([]);
      }
    });
  });
}

test.describe("an app on the home screen", () => {
  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      Object.assign(window, { sheets: [], shared: [] });
      Object.assign(navigator, {
        standalone: true,
        canShare: ({ files }) => files.length > 0,
        share: ({ files: [file] }) =>
          new Promise((resolve, reject) => {
            const fail = (name) => reject(new DOMException("", name));
            if (sheets.length > 0) return fail("InvalidStateError");
            sheets.push(async (error) => {
              if (error) return fail(error);
              shared.push({ name: file.name, type: file.type, text: await file.text() });
              resolve();
            });
          }),
      });
    }),
  );

  /** Waits for the share sheet, and takes its file or fails with the error of this name. */
  async function answerSheet(page, error) {
    await page.waitForFunction(() => sheets.length > 0);
    await page.evaluate(async (error) => {
      await sheets.pop()(error);
      await new Promise(requestAnimationFrame);
    }, error);
  }

  const FILES = {
    backup: {
      address: "#/settings",
      ask: (page) => page.locator(".save-backup").click(),
      file: { name: /^pins-and-paws-backup-.*\.json$/, type: /json/, text: /Thursday league/ },
      done: (page) => page.getByRole("status").filter({ hasText: "in the backup" }),
    },
    export: {
      address: "#/history",
      async ask(page) {
        await page.locator(".history-menu").click();
        await page.getByRole("button", { name: "Export" }).click();
      },
      file: { name: /^bowling-.*\.csv$/, type: /csv/, text: /Thursday league/ },
      done: (page) => page.locator(".toast", { hasText: "as a CSV file" }),
    },
    picture: {
      address: "#/recap/league",
      ask: (page) => page.getByRole("button", { name: "Picture" }).click(),
      file: { name: /^bowling-.*\.png$/, type: /png/, text: /^.PNG/ },
    },
  };

  for (const [name, { address, ask, file, done }] of Object.entries(FILES)) {
    test(`saves the ${name} through the share sheet, which may be cancelled or refused`, async ({ page }) => {
      const downloads = [];
      page.on("download", (download) => downloads.push(download));
      await openView(page, "history of games");
      await page.goto(address);
      const retry = page.getByRole("button", { name: "Save it" });
      const toasts = await watchFor(page, ".toast");

      await ask(page);
      await answerSheet(page, "AbortError");
      expect(await toasts()).toEqual([]);
      if (done) expect(await done(page).count()).toBe(0);

      await ask(page);
      await answerSheet(page, "NotAllowedError");
      await retry.click();
      await answerSheet(page);

      await ask(page);
      await answerSheet(page);
      if (done) await expect(done(page)).toBeVisible();
      const matchers = Object.entries(file).map(([part, pattern]) => [part, expect.stringMatching(pattern)]);
      expect(await page.evaluate(() => shared)).toEqual(Array(2).fill(Object.fromEntries(matchers)));
      expect(downloads).toEqual([]);
    });
  }

  test("opens one sheet for two taps, and downloads a file that the sheet refuses twice", async ({ page }) => {
    await openView(page, "history of games");
    await FILES.export.ask(page);
    await FILES.export.ask(page);
    await answerSheet(page, "AbortError");
    expect(await page.locator(".toast").count()).toBe(0);

    await FILES.export.ask(page);
    await answerSheet(page, "NotAllowedError");
    await page.getByRole("button", { name: "Save it" }).click();
    const [download] = await Promise.all([page.waitForEvent("download"), answerSheet(page, "NotAllowedError")]);
    expect(download.suggestedFilename()).toMatch(FILES.export.file.name);
  });
});
