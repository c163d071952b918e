import { expect, test } from "./support/fixtures.ts";
import { eventsHeard, notation, openHostPage, part } from "./support/host-page.ts";

const editable = (attributes = "") => `<bowling-scorecard editable ${attributes}></bowling-scorecard>`;
const key = (card, name) => card.getByRole("button", { name, exact: true });
const liveKeys = (card) => card.locator("[part=key][aria-disabled=false]").allTextContents();

test("a whole game is typed, and each ball is spoken and reported", async ({ page }) => {
  const card = await openHostPage(page, editable());
  await page.keyboard.press("Tab");
  await page.keyboard.type("xXx728s");
  await expect(card.getByRole("status")).toHaveText("Frame 5: 8 split, total 93.");
  await page.keyboard.type("/f9x7390xx8");
  expect(await notation(card)).toBe("X X X 72 (8)/ F9 X 7/ 9- XX8");
  await expect(card.getByRole("status")).toHaveText("Frame 10: 8, total 180. Game over.");
  expect(await eventsHeard(page)).toEqual(Array(18).fill("change"));
});

test("only legal keys are live, and a refused key says why and changes nothing", async ({ page }) => {
  const card = await openHostPage(page, editable());
  expect((await liveKeys(card)).join("")).toBe("123456789-XF");
  await key(card, "7").click();
  expect(await liveKeys(card)).toEqual(["1", "2", "3", "-", "/", "F", "Split", "Undo", "New game"]);
  await key(card, "4").click({ force: true });
  await page.keyboard.press("4");
  await expect(part(card, "error")).toContainText("4 pins cannot fall with 3 standing");
  expect([await notation(card), await eventsHeard(page)]).toEqual(["7", ["change"]]);
  await key(card, "spare").click();
  await expect(part(card, "error")).toBeHidden();
});

test("undo takes back each edit, a paste too, and then the game's own balls", async ({ page }) => {
  const card = await openHostPage(page, editable('game="X 7"'));
  // As a framework does, the page hands each edit straight back.
  await card.evaluate((target) => target.addEventListener("change", () => (target.game = target.card.notation)));
  await key(card, "2").click();
  await page.context().grantPermissions(["clipboard-write"]);
  await page.evaluate(() => navigator.clipboard.writeText("9- 9-"));
  await page.keyboard.press("ControlOrMeta+v");
  const seen = [await notation(card)];
  for (const undo of ["ControlOrMeta+z", "Backspace", "Backspace", "Backspace", "Backspace"]) {
    await page.keyboard.press(undo);
    seen.push(await notation(card));
  }
  expect(seen).toEqual(["9- 9-", "X 72", "X 7", "X", "", ""]);
  expect(await eventsHeard(page)).toHaveLength(6);
});

test("typing goes on after undo has emptied the frame that had the focus", async ({ page }) => {
  const card = await openHostPage(page, editable('game="X X"'));
  await part(card, "frame").nth(1).click();
  for (const press of ["Backspace", "9"]) await page.keyboard.press(press);
  expect(await notation(card)).toBe("X 9");
});

test("a Persian keyboard works", async ({ page }) => {
  const card = await openHostPage(page, editable('lang="fa"'));
  for (const press of ["ط KeyX", "۷ Digit7", "س KeyS", "ب KeyF"]) {
    const [key, code] = press.split(" ");
    await card.dispatchEvent("keydown", { key, code });
  }
  expect(await notation(card)).toBe("X (7)F");
});

test("is a field of its form", async ({ page }) => {
  const card = await openHostPage(page, `<form><fieldset>${editable('name="g" required')}</fieldset></form>`);
  const form = () =>
    page.locator("form").evaluate((element) => [new FormData(element).get("g"), element.checkValidity()]);
  expect(await form()).toEqual(["", false]);
  await key(card, "strike").click();
  expect(await form()).toEqual(["X", true]);
  await card.evaluate((target) => Object.assign(target, { game: "78" }).id);
  expect(await form()).toEqual([null, false]);
  await key(card, "Undo").click();
  expect(await notation(card)).toBe("");

  await card.evaluate((target) => target.setAttribute("game", "9-"));
  await key(card, "strike").click();
  await page.locator("form").evaluate((element) => element.reset());
  expect(await form()).toEqual(["9-", true]);
  await page.locator("fieldset").evaluate((fieldset) => fieldset.toggleAttribute("disabled"));
  expect([await liveKeys(card), await form()]).toEqual([[], [null, true]]);
});

test("has the properties, methods and events of any field, up to date at once", async ({ page }) => {
  const markup = `<form id="one"><label for="card">Game</label>${editable('id="card" name="g"')}</form><form id="two"></form>`;
  const card = await openHostPage(page, markup);
  const steps = await card.evaluate((field) => {
    const state = () => [field.value, field.form.checkValidity(), field.checkValidity(), field.validationMessage];
    const after = (changed) => Object.assign(field, changed) && state();
    return [
      [field.form.id, field.labels[0].textContent, field.willValidate],
      [...after({ required: true }), field.validity.valueMissing],
      after({ value: "10 7 3" }),
      [...after({ value: "X/" }).slice(0, 3), field.validity.badInput],
      field.setCustomValidity("Taken.") ?? after({ value: "X" }),
      field.setCustomValidity("") ?? after({ form: "two" }),
      [field.form.id, field.reportValidity()],
    ];
  });
  expect(steps).toEqual([
    ["one", "Game", true],
    ["", false, false, "Enter a game.", true],
    ["X 7/", true, true, ""],
    ["", false, false, true],
    ["X", false, false, "Taken."],
    ["X", true, true, ""],
    ["two", true],
  ]);

  await card.evaluate((field) => {
    field.game = [{ standing: [7, 10] }];
    addEventListener("input", ({ target }) => {
      heard.push(`input ${target.value}`);
      target.value = String(target.value);
    });
  });
  await eventsHeard(page);
  await key(card, "1").click();
  expect(await eventsHeard(page)).toEqual(["input (8)1", "change"]);
  await expect(part(card, "leave")).toHaveCount(1);
});
