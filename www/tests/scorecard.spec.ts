import { test as plainTest } from "@playwright/test";
import { serve } from "../../scripts/lib/serve.ts";
import { axeFindings } from "./support/axe.ts";
import { expect, SITE, test } from "./support/fixtures.ts";
import { eventsHeard, notation, openHostPage, part, STRICT_POLICY } from "./support/host-page.ts";

const LEAGUE_GAME = "X X X 72 (8)/ F9 X 7/ 9- XX8";
const element = (attributes, fallback = "") => `<bowling-scorecard ${attributes}>${fallback}</bowling-scorecard>`;
const set = (card, properties) => card.evaluate((target, values) => void Object.assign(target, values), properties);

test("draws a game as a table, under a strict policy, with the name as text", async ({ page }) => {
  const markup = element(`game="${LEAGUE_GAME}" bowler="<img src=x>" handicap="27"`, "Fallback");
  const card = await openHostPage(page, markup, { policy: STRICT_POLICY });
  await expect(part(card, "running")).toHaveText("30 57 76 85 95 104 124 143 152 180".split(" "));
  await expect(part(card, "split")).toHaveText("8");
  await expect(part(card, "total")).toHaveText("207");
  await expect(part(card, "bowler")).toHaveText("<img src=x>");
  await expect(card.getByRole("columnheader")).toHaveCount(10);
  await expect(card.getByRole("cell", { name: "Frame 5: 8 split, spare, total 95" })).toBeVisible();
  await expect(card.locator("slot")).toBeHidden();
});

test("a chosen frame shows its sum, or what it waits for, and lights what it borrowed", async ({ page }) => {
  const card = await openHostPage(page, element('game="14 45 6/ 5/ X X 7"'));
  await part(card, "frame").nth(2).click();
  await expect(part(card, "sum")).toHaveText(
    "Frame 3: 10 for the spare, plus 5 from the next ball, plus 14 so far: 29.",
  );
  await expect(part(card, "borrowed")).toHaveText(["5"]);

  for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(part(card, "sum")).toContainText("plus 10 and 7 from the next two balls, plus 49 so far: 76.");
  await expect(part(card, "borrowed")).toHaveText(["X", "7"]);
  await page.keyboard.press("Escape");
  await expect(part(card, "sum")).toBeHidden();

  await set(card, { selectedFrame: 6 });
  await expect(part(card, "sum")).toContainText("plus 7 from the next ball. Waiting for one more ball.");
  await set(card, { scoring: "current-frame", selectedFrame: 3 });
  await expect(part(card, "sum")).toContainText("plus 6 from its first ball, plus 14 so far: 30.");
  expect(await eventsHeard(page)).toEqual(["frame-select 3", "frame-select 5", "frame-select"]);
});

test("bad input shows its cause and raises one event, and good input clears it", async ({ page }) => {
  const card = await openHostPage(page, element('game="X 78"'));
  await expect(part(card, "error")).toContainText("Frame 2, ball 2: 8 pins cannot fall with 3 standing.");
  expect(await notation(card)).toBeNull();
  await set(card, { bowler: "Ana" });
  expect(await eventsHeard(page)).toEqual(["game-error too-many-pins"]);

  for (const bad of [{ game: [3.5] }, { game: 7 }, { handicap: "many" }, { noTap: 6 }, { scoring: "olympic" }]) {
    await set(card, { game: "X", handicap: null, noTap: null, scoring: null, ...bad });
    await expect(part(card, "error")).toContainText(Object.keys(bad)[0]);
    expect(await eventsHeard(page)).toEqual(["game-error invalid-input"]);
  }
  // The scoring is still wrong after the first two changes, but only the outcome of all three counts.
  await set(card, { noTap: 9, game: [9, 8, 1], scoring: null });
  await expect(part(card, "error")).toBeHidden();
  expect([await notation(card), await eventsHeard(page)]).toEqual(["X 81", []]);
});

test("is Persian in a Persian page, with its frames left to right, and follows a switch", async ({ page }) => {
  const card = await openHostPage(page, `<div dir="rtl">${element('game="X 72"')}</div>`, { lang: "fa-IR" });
  await expect(part(card, "total")).toHaveText("۲۸");
  const [first, second] = await Promise.all([0, 1].map((index) => part(card, "frame").nth(index).boundingBox()));
  expect(first.x).toBeLessThan(second.x);
  await page.evaluate(() => document.documentElement.setAttribute("lang", "de"));
  await expect(part(card, "total")).toHaveText("28");
});

test("fits 280 px in any kind of container, and stacked cards line up", async ({ page }) => {
  const cards = element(`game="${LEAGUE_GAME}" bowler="${"Long".repeat(30)}" handicap="27" editable`);
  const team = cards + element('game="XXXXXXXXXXXX" lang="fa" hide="numbers" theme="dark"');
  const boxes = ["block", "grid", "flex; flex-direction: column"].map(
    (display) => `<div style="width: 280px; display: ${display}">${team}</div>`,
  );
  const all = await openHostPage(page, boxes.join(""));
  await part(all.first(), "frame").first().click();
  const measured = await all.evaluateAll((elements) =>
    elements.map(({ shadowRoot, offsetWidth }) => ({
      offsetWidth,
      lefts: [...shadowRoot.querySelectorAll("td")].map((cell) => cell.getBoundingClientRect().left),
      clipped: [...shadowRoot.querySelectorAll("[part=running], [part=key], [part=card]")].filter(
        (box) => box.scrollWidth > box.clientWidth,
      ).length,
    })),
  );
  expect(measured).toEqual(Array(6).fill({ offsetWidth: 280, lefts: measured[0].lefts, clipped: 0 }));
  expect(await axeFindings(page)).toEqual([]);
});

test("the host's styles cannot break it, and its variables and parts theme it", async ({ page }) => {
  const card = await openHostPage(page, `<div style="width: 340px">${element(`game="${LEAGUE_GAME}"`)}</div>`);
  const style = (name, property) =>
    part(card, name)
      .first()
      .evaluate((box, key) => getComputedStyle(box)[key], property);
  const size = async () => (({ width, height }) => [width, height])(await part(card, "card").boundingBox());
  const before = [await size(), await style("running", "color")];
  await page.addStyleTag({
    content: `html { font-size: 62.5% } td, button, span { padding: 40px !important }
      main * { font-size: 60px; line-height: 4; color: red; letter-spacing: 9px; text-indent: 5em; direction: rtl }`,
  });
  expect([await size(), await style("running", "color")]).toEqual(before);

  await page.addStyleTag({
    content: "main { color-scheme: dark; --bowling-accent: rgb(1, 2, 3) } ::part(split) { color: rgb(4, 5, 6) }",
  });
  expect([await style("strike", "color"), await style("split", "color")]).toEqual(["rgb(1, 2, 3)", "rgb(4, 5, 6)"]);
  expect(await style("card", "backgroundColor")).toBe("rgb(26, 37, 33)");
  await set(card, { theme: "dark", editable: true });
  await expect(part(card, "keys")).toBeVisible();
  await page.emulateMedia({ media: "print" });
  expect(await style("card", "backgroundColor")).toBe("rgb(255, 253, 248)");
  await expect(part(card, "keys")).toBeHidden();
});

test("has each part and each variable that a site may style", async ({ page }) => {
  const card = await openHostPage(page, element('game="X F/ (8)1 9" no-tap="9" bowler="Ana" editable'));
  await part(card, "frame").first().click();
  expect([await notation(card), await card.evaluate(({ selectedFrame }) => selectedFrame)]).toEqual(["X F/ (8)1 X", 1]);
  for (const name of ["number", "current", "ball", "spare", "foul"]) {
    await expect(part(card, name), name).not.toHaveCount(0);
  }
  for (const [variable, value, name, property] of [
    ["--bowling-background", "rgb(1, 1, 1)", "card", "background-color"],
    ["--bowling-color", "rgb(2, 2, 2)", "card", "color"],
    ["--bowling-accent", "rgb(3, 3, 3)", "total", "color"],
    ["--bowling-highlight", "rgb(4, 4, 4)", "selected", "background-color"],
    ["--bowling-line", "rgb(5, 5, 5)", "card", "border-top-color"],
    ["--bowling-radius", "6px", "card", "border-top-left-radius"],
  ]) {
    await card.evaluate((element, setting) => element.style.setProperty(...setting), [variable, value]);
    await expect(part(card, name).first(), variable).toHaveCSS(property, value);
  }
});

test("takes properties set before it was defined, loads twice, and starts one instance", async ({ page }) => {
  const cards = await openHostPage(page, element('game="X"').repeat(200), { script: false });
  await set(cards.first(), { game: [7, 3], bowler: "Ana" });
  await page.evaluate(() => {
    window.instances = 0;
    WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
      construct: (target, args) => ++window.instances && new target(...args),
    });
  });
  for (const url of ["scorecard.min.js", "scorecard.min.js?again"]) await page.addScriptTag({ url });
  await expect(part(cards.first(), "bowler")).toHaveText("Ana");
  await expect(part(cards.last(), "total")).toHaveText("10");
  expect([await notation(cards.first()), await page.evaluate(() => instances)]).toEqual(["7/", 1]);
});

// The usual fixture would fail this test for the very breach that it is about.
plainTest("where WebAssembly is blocked, says so and leaves its fallback", async ({ browser }) => {
  const host = await serve(SITE);
  const page = await browser.newPage({ baseURL: host.url });
  const thrown = [];
  page.on("pageerror", (error) => thrown.push(error));
  const card = await openHostPage(page, element('game="X" editable', "<b>Ana: X</b>"), { policy: "script-src 'self'" });
  await expect(part(card, "error")).toContainText("needs WebAssembly");
  await expect(page.getByText("Ana: X")).toBeVisible();
  await expect(card.getByRole("button")).toHaveCount(0);
  expect([await eventsHeard(page), thrown]).toEqual([["game-error wasm-unavailable"], []]);
  await page.close();
  await host.close();
});

test("a game known by its total shows that alone, until it has balls", async ({ page }) => {
  const card = await openHostPage(page, element('total="187" handicap="13" bowler="Ana" hide="heading"'));
  await expect(part(card, "heading")).toHaveText("Ana187 + Handicap 13 = Total 200");
  await expect(card.getByRole("table")).toHaveCount(0);
  expect(await card.evaluate(({ total, card }) => [total, card.total, card.complete])).toEqual([187, 187, true]);
  expect(await axeFindings(page)).toEqual([]);
  await set(card, { total: 0, handicap: null, hide: "" });
  await expect(part(card, "total")).toHaveText("0");
  for (const total of [301, -1, 18.7, "many"]) {
    await set(card, { total });
    await expect(part(card, "error")).toHaveText("total is not valid. Expected a whole number from 0 to 300.");
  }
  expect(await card.evaluate(({ error }) => error.details)).toEqual({
    path: "total",
    expected: "a whole number from 0 to 300",
  });
  await set(card, { total: 187, editable: true });
  await card.getByRole("button", { name: "strike" }).click();
  await expect(part(card, "total")).toHaveText("10");
});

test("a site's own words reach the cards on show, as text, and a wrong one changes nothing", async ({ page }) => {
  const cards = await openHostPage(page, element('game="X 72" editable') + element('lang="en" game="X"'), {
    lang: "de-AT",
  });
  const card = cards.first();
  await page.evaluate(() =>
    customElements.get("bowling-scorecard").addWords("de", {
      total: "<b>Gesamt",
      notBowled: "offen",
      sum: { strike: (pins) => `${pins} für den Strike` },
      errors: { "spare-on-first-ball": () => "Kein Spare." },
    }),
  );
  await expect(part(cards, "heading")).toHaveText(["<b>Gesamt 28", "Total 10"]);
  await expect(part(card, "card")).toHaveAttribute("lang", "de");
  await expect(card.getByRole("cell", { name: "Frame 3: offen" })).toBeVisible();
  await part(card, "frame").first().click();
  await expect(part(card, "sum")).toContainText("10 für den Strike, plus 7 and 2");
  await page.keyboard.press("/");
  await expect(part(card, "error")).toHaveText("Frame 3, ball 1: Kein Spare.");

  const refused = await page.evaluate(() =>
    [{ totl: "" }, { frame: "Frame" }, { errors: { place: null } }].map((words) => {
      try {
        return customElements.get("bowling-scorecard").addWords("de", { total: "Summe", ...words });
      } catch ({ code, details }) {
        return `${code} ${details.path}`;
      }
    }),
  );
  expect(refused).toEqual(["totl", "frame", "errors.place"].map((path) => `invalid-input words.${path}`));
  await set(card, { game: "X" });
  await expect(part(card, "heading")).toHaveText("<b>Gesamt 10");
});

test("direction controls in a name do not reach the score beside it", async ({ page }) => {
  const card = await openHostPage(
    page,
    '<bowling-scorecard bowler="Di&#x2069;&#x202e;" total="180"></bowling-scorecard>',
  );
  await expect(part(card, "total")).toHaveText("180");
  expect(await part(card, "bowler").textContent()).toBe("Di");
});
