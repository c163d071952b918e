import { expect, storedEntries, storeEntries, test } from "./support/fixtures.ts";
import { night } from "./views/history.ts";

/** 15 Mehr 1404: its month has no 31st, and its year no 30 Esfand. */
const DAY = "2025-10-07";

const DATE_FORMS = {
  "at the lane": ["#/lane/night", ".lane-line-up", ".lane-options"],
  "in the history": ["#/history", ".history-edit"],
};

async function dateForm(page, [address, ...openers]) {
  await storeEntries(page, [night("night", DAY, "", [["Ana", "10 7 2"]])], address);
  return {
    async open() {
      for (const opener of openers) await page.locator(opener).click();
    },
    save: () => page.locator("dialog [type=submit]").click(),
    fault: page.locator(".field-fault"),
    async expectSaved(date) {
      await expect(page.locator("dialog")).toHaveCount(0);
      await expect.poll(async () => (await storedEntries(page)).map(({ data }) => data.date)).toEqual([date]);
    },
  };
}

for (const [where, way] of Object.entries(DATE_FORMS)) {
  test(`the English date field ${where} refuses the year 1405, and can be emptied`, async ({ page }) => {
    const form = await dateForm(page, way);
    const field = page.locator("input[type=date]");
    await form.open();
    await field.pressSequentially("06151405");
    await expect(form.fault).toContainText("from 1900 to 2200");
    await form.save();
    await expect(field).toHaveValue("1405-06-15");

    await field.blur();
    await field.pressSequentially("06152024");
    await expect(form.fault).toBeEmpty();
    await form.save();
    await form.expectSaved("2024-06-15");

    await form.open();
    await field.focus();
    for (const key of ["Backspace", "Tab", "Backspace", "Tab", "Backspace"]) await page.keyboard.press(key);
    await form.save();
    await form.expectSaved(null);
  });
}

test.describe("in Persian", () => {
  test.use({ locale: "fa-IR" });

  const menus = (page) => page.locator(".day-field").first().locator("select");
  const chosen = (page) => menus(page).locator("option:checked");
  async function choose(page, ...labels) {
    for (const [place, label] of labels.entries()) await menus(page).nth(place).selectOption({ label });
  }

  for (const [where, way] of Object.entries(DATE_FORMS)) {
    test(`the date field ${where} keeps a day that is chosen first, and names one that is none`, async ({ page }) => {
      const form = await dateForm(page, way);
      for (const [parts, date] of [
        [["۳۱", "شهریور", "۱۴۰۴"], "2025-09-22"],
        [["۳۰", "اسفند", "۱۴۰۳"], "2025-03-20"],
      ]) {
        await form.open();
        await choose(page, ...parts);
        await expect(chosen(page)).toHaveText(parts);
        await form.save();
        await form.expectSaved(date);
      }

      await form.open();
      await choose(page, "۳۰", "اسفند", "۱۴۰۴");
      await form.save();
      await expect(form.fault).toHaveText("اسفند ۱۴۰۴ فقط ۲۹ روز دارد.");
      await expect(chosen(page)).toHaveText(["۳۰", "اسفند", "۱۴۰۴"]);
      await choose(page, "۲۹");
      await form.save();
      await form.expectSaved("2026-03-20");
    });
  }

  test("the history's filter keeps a day that is chosen first", async ({ page }) => {
    await dateForm(page, [`#/history/games/period=custom/from=${DAY}/to=2026-01-01`]);
    await choose(page, "۳۱");
    await expect(page.locator(".field-fault").first()).toHaveText("مهر ۱۴۰۴ فقط ۳۰ روز دارد.");
    await menus(page).nth(1).selectOption({ label: "شهریور" });
    await expect(page).toHaveURL(/from(=|%3D)2025-09-22/);
  });

  test("each import example is read, in the box or pasted on the page", async ({ page }) => {
    await page.goto("#/history/import");
    await page.locator(".history-layouts").waitFor();
    const [marks, counts, balls, frames, games, totals] = await page.locator(".history-layouts code").allTextContents();
    const middleBalls = Array.from({ length: 18 }, (_, index) => `پرتاب ${(index + 3).toLocaleString("fa")}`);
    const game = "X 7/ 9- X -8 8/ -6 X X X81";
    // An example that is only a header gets a row.
    const sheets = [
      [marks, "۱۶۷"],
      [counts, "۹۷"],
      [`${balls.replace("…", middleBalls.join())}\nسارا,۱۴۰۳/۱۲/۳۰,${"۵,".repeat(20)}۵`, "۱۵۰"],
      [`${frames}\nسارا,${game.replaceAll(" ", ",")},۱۶۷`, "۱۶۷"],
      [`${games}\nسارا,۱۴۰۳/۱۲/۳۰,${game}`, "۱۶۷"],
      [`${totals}\nسارا,۱۴۰۳/۱۲/۳۰,۱۴۲,۱۵۵,۱۶۳`, "۱۶۳"],
    ];
    const pasteOnPage = (text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    };

    for (const [sheet, score] of sheets) {
      expect(sheet).not.toMatch(/[a-z]/);
      for (const isInBox of [true, false]) {
        await page.locator("textarea").fill(isInBox ? sheet : "");
        if (isInBox) await page.locator("form [type=submit]").click();
        else await page.evaluate(pasteOnPage, sheet);
        await page.locator(".history-decide").waitFor();
        const preview = await page.locator("main").innerText();
        expect.soft(preview, sheet).toMatch(/بازیکنان: \u2068?سارا\u2069?\n/);
        expect.soft(preview, sheet).toContain(score);
        expect.soft(preview, sheet).not.toMatch(/کنار گذاشته|بررسی|استفاده‌نشده|عنوان/);
        await page.locator(".history-decide button:not(.primary)").first().click();
      }
    }
  });

  test("a row that starts with a Persian name shows its cells in order, and can be edited", async ({ page }) => {
    await page.goto("#/history/import");
    const box = page.locator("textarea");
    const unmarked = async () => (await box.inputValue()).replaceAll("\u200e", "");
    // A text box does not say where it draws, so its text is laid out again in the same way.
    const cellsAsDrawn = (box) => {
      const line = document.body.appendChild(Object.assign(document.createElement("pre"), { dir: box.dir }));
      line.textContent = box.value;
      const leftOf = ({ index, 0: cell }) => {
        const range = new Range();
        range.setStart(line.firstChild, index);
        range.setEnd(line.firstChild, index + cell.length);
        return range.getBoundingClientRect().left;
      };
      const cells = [...box.value.matchAll(/[\p{L}\p{N}]+/gu)].sort((a, b) => leftOf(a) - leftOf(b));
      line.remove();
      return cells.map(([cell]) => cell);
    };

    const rows = [
      "سارا,9,1,5,4",
      "سارا: 7/ 9- X",
      "سارا ۹ ۱ ۵ ۴",
      "سارا،لیگ،۱۴۲،۱۵۵",
      "سارا ٩ ١ ٥ ٤",
      "سارا\t142\t155",
    ];
    for (const row of rows) {
      await box.fill(row);
      expect.soft(await box.evaluate(cellsAsDrawn), row).toEqual(row.match(/[\p{L}\p{N}]+/gu));
    }

    await box.fill("");
    await box.pressSequentially("سارا,9,1");
    expect(await unmarked()).toBe("سارا,9,1");
    await box.evaluate((box) => box.setSelectionRange(4, 4));
    for (const _ of [1, 2]) await box.press("Delete");
    expect(await unmarked()).not.toBe("سارا,9,1");
  });

  test("the site owners' page has no English outside code", async ({ page }) => {
    await page.goto("#/embed");
    const ways = page.locator(".embed-snippet input[type=radio]");
    await page.locator("input[name=handicap]").fill("27");
    await page.locator("input[name=editable]").check();
    const english = () => {
      const found = [];
      const visit = (node) => {
        if (node.matches?.("code, pre, noscript, style, textarea, [lang=en]")) return;
        const shown = ["aria-label", "placeholder", "title"].map((name) => node.getAttribute?.(name));
        const text = node.nodeType === Node.TEXT_NODE ? node.data : shown.join(" ");
        found.push(...(text.replace(/npm|pins-and-paws|scorecard\.min\.js/g, "").match(/[a-z]{2,}/gi) ?? []));
        (node.shadowRoot ?? node).childNodes.forEach(visit);
      };
      visit(document.body);
      return found;
    };

    await expect(ways).toHaveCount(4);
    for (const way of await ways.all()) {
      await way.check();
      expect.soft(await page.evaluate(english)).toEqual([]);
    }
    for (const [name, mistake] of [
      ["handicap", "9999"],
      ["handicap", "x"],
      ["start", "X 78"],
    ]) {
      await page.locator(`:is(input, textarea)[name=${name}]`).fill(mistake);
      await page.locator("[part=error]").waitFor();
      expect.soft(await page.evaluate(english), mistake).toEqual([]);
      await page.locator(`:is(input, textarea)[name=${name}]`).fill("");
    }
  });
});
