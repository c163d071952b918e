import { axeFindings } from "./support/axe.ts";
import { expect, ROOT, test } from "./support/fixtures.ts";
import { SOAK } from "./support/soak.ts";
import { GROUPS, leaveView, openView, VIEWS } from "./views/index.ts";

const PHONE = { width: 360, height: 740 };
const DESKTOP = { width: 1280, height: 800 };
/** The narrowest width that WCAG asks for, and a desktop window at 200% zoom. */
const ZOOMED = [
  { width: 320, height: 640 },
  { width: 640, height: 400 },
];

/** Latin digits and lower-case words, outside names, code and text that is marked as another language. */
function untranslatedText() {
  const found = [];
  const visit = (node) => {
    if (node.matches?.("bdi, code, pre, kbd, textarea, noscript, style, [lang=en], [translate=no]")) return;
    const text = node.nodeType === Node.TEXT_NODE ? node.data : (node.getAttribute?.("aria-label") ?? "");
    if (/\d|[a-z]{3}/.test(text.replace(/[\u2066\u2068].*?\u2069/g, ""))) found.push(text);
    (node.shadowRoot ?? node).childNodes.forEach(visit);
  };
  visit(document.body);
  return found;
}

const LOOKS = [
  ["light", PHONE],
  ["dark", DESKTOP],
  ["dark", PHONE],
  ["light", DESKTOP],
];
const NAMES = Object.keys(VIEWS);
const IS_FULL_SWEEP = SOAK || Boolean(process.env.SCREENSHOTS);

async function expectToFit(page, name, size) {
  await page.setViewportSize(size);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect.soft(width, `${name} scrolls sideways`).toBeLessThanOrEqual(size.width);
}

async function checkView(page, name, lang, looks) {
  await leaveView(page);
  await page.setViewportSize(PHONE);
  await openView(page, name);
  expect(await page.evaluate(() => document.dir)).toBe(lang === "fa" ? "rtl" : "ltr");
  await expectToFit(page, name, PHONE);

  for (const [colorScheme, size] of looks) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(size);
    if (process.env.SCREENSHOTS) {
      await page.screenshot({ path: `${ROOT}build/screenshots/${name} ${lang} ${size.width}.png` });
    }
    expect.soft(await axeFindings(page), `${name}, ${colorScheme} at ${size.width} px`).toEqual([]);
  }
  if (lang === "fa") expect.soft(await page.evaluate(untranslatedText), `${name}: untranslated`).toEqual([]);
  expect.soft(await page.evaluate(() => document.getAnimations().length), `${name}: animations`).toBe(0);

  for (const size of ZOOMED) await expectToFit(page, name, size);
}

/** The views to check in each page: all of them in Persian, where more can be wrong, and a sample in English. */
function visitsIn(lang) {
  if (IS_FULL_SWEEP) return NAMES.map((name) => [name]);
  const isTaken = (name) => lang === "fa" || NAMES.indexOf(name) % 13 === 6;
  return GROUPS.map((group) => Object.keys(group).filter(isTaken)).filter((names) => names.length > 0);
}

for (const [lang, locale] of [
  ["en", "en-US"],
  ["fa", "fa-IR"],
]) {
  test.describe(lang, () => {
    test.use({ locale, reducedMotion: "reduce" });

    for (const names of visitsIn(lang)) {
      const others = names.length > 1 ? ` (and ${names.length - 1} more)` : "";
      test(`${names[0]}${others} is accessible, translated and fits`, async ({ page }) => {
        for (const name of names) {
          const looks = IS_FULL_SWEEP ? LOOKS.slice(0, 2) : [LOOKS[NAMES.indexOf(name) % LOOKS.length]];
          await test.step(name, () => checkView(page, name, lang, looks));
        }
      });
    }
  });
}
