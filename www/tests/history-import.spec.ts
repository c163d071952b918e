import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, ROOT, storedEntries, storeEntries, test } from "./support/fixtures.ts";
import { chooseSheet, importSheet, pickSheet } from "./support/importing.ts";
import { leagueGames, sheetOf } from "./support/league-games.ts";
import { SOAK } from "./support/soak.ts";
import { NIGHTS } from "./views/history.ts";
import { MENDED_SEASON, SEASON, WIDE_SHEET, WORKBOOK, weeks } from "./views/history-import.ts";

const MARKS = "X 7/ 9- X -8 8/ -6 X X X81";
const DATED_SEASON = SEASON.replace("02-31", "02-08");
const findings = (page) => page.locator(".history-findings");
const importButton = (page) => page.locator(".history-decide > :first-child:not(:only-child)");

async function storedSeries(page) {
  const line = ({ data }) => `${data.bowlers[0].name} ${data.date} ${data.games.map(([{ total }]) => total)}`;
  return (await storedEntries(page)).map(line).sort();
}

async function exportSheet(page) {
  await page.locator(".history-menu").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Export" }).click(),
  ]);
  return readFileSync(await download.path(), "utf8");
}

test("a league bowler imports two seasons and learns which spare to practise", async ({ page }) => {
  const games = leagueGames(144);
  const files = [games.slice(0, 72), games.slice(72)].map((season, index) => ({
    name: `season ${index + 1}.csv`,
    mimeType: "text/csv",
    buffer: Buffer.from(sheetOf(season)),
  }));
  await page.goto("#/");
  await page.getByRole("link", { name: "History" }).click();
  await page.getByRole("link", { name: "Import from PinPal" }).click();
  await page.locator("input[type=file]").setInputFiles(files);
  for (const { name } of files) {
    await expect(page.locator(".history-source")).toHaveText(name);
    await page.getByRole("button", { name: "Import 72 games" }).click();
  }
  await expect(page.locator(".history-tabs")).toContainText("144 games");
  await expect(page.locator(".history-practice h2")).toHaveText("Spare to practise The 10 pin");
});

test("the preview lists each bad row and asks what it must, before anything is stored", async ({ page }) => {
  await page.goto("#/history/import");
  await page.getByLabel("Or paste rows").fill(`Date\tGame\n01/02/2024\t${MARKS}\n\n03/02/2024\tX 74\n03/02/2024\t150`);
  await page.getByRole("button", { name: "Read these rows" }).click();
  await expect(page.locator(".history-problems li")).toHaveText([
    /Line 4: left out.*Frame 2, ball 2: 4 pins cannot fall/,
  ]);
  await expect(importButton(page)).toHaveText("Choose the date order");
  await page.getByLabel("Day first: Feb 1, 2024").check();
  await expect(page.locator(".history-sample li").first()).toContainText("Feb 1, 2024");
  expect(await storedEntries(page)).toEqual([]);

  await page.getByLabel("Who bowled").fill("Ana");
  await importButton(page).click();
  await expect(page.locator(".history-tabs")).toContainText("2 games");
  const nights = (await storedEntries(page)).map(({ data }) => `${data.bowlers[0].name} ${data.date}`);
  expect(nights.sort()).toEqual(["Ana 2024-02-01", "Ana 2024-02-03"]);
});

test("a second import adds nothing, two alike stay two, and undo takes an import out", async ({ page }) => {
  const twins = `Ana: ${MARKS}\nAna: ${MARKS}`;
  await importSheet(page, twins);
  await expect(page.locator(".history-tabs")).toContainText("2 games");
  await chooseSheet(page, twins);
  await expect(findings(page)).toContainText("2 games already in the history");
  await expect(importButton(page)).toHaveCount(0);
  await page.getByRole("button", { name: "Undo" }).click();
  await expect.poll(() => storedEntries(page)).toEqual([]);
});

test("an export reads back whole on another device", async ({ page, phone }) => {
  await storeEntries(page, NIGHTS, "#/history");
  const exported = await exportSheet(page);
  expect(exported).toContain(`Ana,2025-01-16,Thursday league,167,27,${MARKS},,traditional,no`);

  await importSheet(phone, exported);
  expect(await exportSheet(phone)).toBe(exported);
});

test("a dropped file names its encoding, which can be changed", async ({ page }) => {
  await page.goto("#/history/import");
  await page.locator(".history-drop").waitFor();
  const dataTransfer = await page.evaluateHandle(() => {
    const carried = new DataTransfer();
    carried.items.add(new File([new Uint8Array([0xd3, 0xc7, 0xd1, 0xc7]), ";1403/05/12;150"], "old.csv"));
    return carried;
  });
  await page.locator(".history-drop").dispatchEvent("drop", { dataTransfer });
  const encoding = page.getByLabel("The file’s encoding");
  await expect(encoding.locator(":checked")).toContainText("windows-1256");
  await expect(page.locator(".history-sample li")).toHaveText([/سارا.*Aug 2, 2024150/]);
  await expect(importButton(page)).toHaveText("Check the names first");
  await encoding.selectOption(await encoding.locator("option", { hasText: "windows-1251" }).getAttribute("value"));
  await expect(page.locator(".history-sample li")).toContainText(["УЗСЗ"]);
  await expect(importButton(page)).toHaveText("Import 1 game");
});

test("one person's games on an empty device open the lane and the history as theirs", async ({ page }) => {
  await importSheet(page, weeks(150, 160));
  await importSheet(page, "Name,Date,Score\nBo,2025-03-01,99\nBo,2025-03-02,98\nBo,2025-03-03,97");
  await page.goto("#/history");
  await expect(page.locator(".history-tabs")).toContainText("2 games");
  await page.goto("#/lane");
  await expect(page.locator("main")).toContainText("Ana");
});

test("a workbook offers its tabs", async ({ page }) => {
  await chooseSheet(page, WORKBOOK, "league.xlsx");
  await expect(page.locator(".history-questions")).toContainText(/There are games in .Old. and .Week 2. too/);
  await page.getByLabel("Which tab").selectOption("\u2068Cover\u2069");
  await expect(findings(page)).toContainText("No games were found");
  await page.getByLabel("Which tab").selectOption("\u2068Old\u2069");
  await expect(page.locator(".history-sample li")).toHaveText([/Zed.*99/]);
  await importButton(page).click();
  await expect.poll(() => storedSeries(page)).toEqual(["Zed null 99"]);
});

test("a file that is no sheet, or is too large, is told what to do", async ({ page }) => {
  await chooseSheet(page, "%PDF-1.7", "season.pdf");
  await expect(page.getByRole("alert")).toContainText("Copy its scores");
  await page.getByRole("button", { name: "Choose another" }).click();
  const large = test.info().outputPath("large.csv");
  writeFileSync(large, Buffer.alloc(32_000_001, "x"));
  await page.locator("input[type=file]").setInputFiles(large);
  await expect(page.getByRole("alert")).toContainText("larger than 32 MB");
});

test("a bad cell is all that is said to be left out, and an absence is only noted", async ({ page }) => {
  await chooseSheet(page, `${SEASON}\nBo,2024-02-01,a150,133,142`);
  await expect(findings(page)).toContainText("1 cell left out");
  await expect(findings(page)).not.toContainText("row");
  await expect(page.locator(".history-problems li:visible")).toHaveText([
    /Line 2, .Game 2.: only this cell is left out/,
    /Line 3: comes in, but is worth a check.*2024-02-31/,
  ]);
  await expect(page.locator(".history-grid td.skipped")).toHaveText(["21o"]);
  await expect(page.locator(".history-grid td.noted")).toHaveText(["a150"]);
});

test("a mended sheet mends the history, and undo puts it back", async ({ page }) => {
  await importSheet(page, DATED_SEASON);
  const before = await storedSeries(page);
  await chooseSheet(page, MENDED_SEASON);
  await expect(page.locator(".history-corrected li")).toHaveText([
    /Feb 1, 2024.*the sheet has 230, 210, 250/,
    /The history has 171, 127, 173, and the sheet has 171, 172, 173/,
  ]);
  await page.getByRole("button", { name: "Import 1 and mend 1" }).dblclick();
  await expect(page.locator(".history-headlines")).toContainText("690");
  expect(await storedSeries(page)).toEqual([
    "Ana 2024-02-01 230,210,250",
    "Ana 2024-02-08 140,150,160",
    "Ana 2024-02-15 171,172,173",
  ]);
  await page.getByRole("button", { name: "Undo" }).click();
  await expect.poll(() => storedSeries(page)).toEqual(before);
});

test("a series that looks corrected can be taken as other games", async ({ page }) => {
  await importSheet(page, MENDED_SEASON);
  await chooseSheet(page, MENDED_SEASON.replace("172", "127"));
  await expect(importButton(page)).toHaveText("Mend 1 game");
  await page.getByRole("button", { name: "These are other games" }).click();
  await page.getByRole("button", { name: "Import 3 games" }).click();
  await expect(page.locator(".history-tabs")).toContainText("12 games");
});

test("after a reload, the list of imports undoes one and replaces another", async ({ page }) => {
  const listed = page.locator(".history-imports li");
  await importSheet(page, weeks(150, 160, 170), "ana.csv");
  await importSheet(page, "Name,Date,Score\nBo,2024-03-01,99", "bo.csv");
  await page.goto("#/history/import");
  await page.reload();
  await expect(listed).toHaveText([/bo.csv.*1 game/, /ana.csv.*3 games/]);
  await listed.first().getByRole("button", { name: "Undo" }).click();
  await expect(listed).toHaveCount(1);

  await page.getByRole("link", { name: "Replace" }).press("Enter");
  await expect(page.locator(".history-imports")).toContainText(/Choose the corrected file.*ana.csv/);
  await expect(page.locator(".history-imports")).toBeInViewport();
  await pickSheet(page, weeks(150, 165), "mended.csv");
  await expect(findings(page)).toContainText("1 game of the earlier import to remove");
  await page.getByRole("button", { name: "Replace the import" }).click();
  await expect.poll(() => storedSeries(page)).toEqual(["Ana 2024-02-01 150", "Ana 2024-02-02 165"]);
  await page.locator(".history-headlines").waitFor();
  await page.goto("#/history/import");
  await expect(listed).toHaveText([/mended.csv.*2 games/]);
});

test("a sheet with most of an earlier import is asked whether it is a corrected copy", async ({ page }) => {
  await importSheet(page, SEASON);
  const before = await storedSeries(page);
  await chooseSheet(page, MENDED_SEASON);
  await expect(importButton(page)).toHaveText("Say if it is a corrected copy");
  await importButton(page).click();
  await expect(page.locator(".history-resembles")).toBeInViewport({ ratio: 1 });
  await page.getByLabel("Keep the earlier games").check();
  await expect(importButton(page)).toHaveText("Import 4 and mend 1");
  await page.getByLabel("It is a corrected copy").check();
  await page.getByRole("button", { name: "Replace the import" }).click();
  await expect(page.locator(".history-tabs")).toContainText("9 games");
  expect(await storedSeries(page)).toContain("Ana 2024-02-08 140,150,160");
  await page.getByRole("button", { name: "Undo" }).click();
  await expect.poll(() => storedSeries(page)).toEqual(before);
});

test("a column in doubt is settled before importing, and remembered until it is forgotten", async ({ page }) => {
  const sheet = (total) => `Name,Rywal,Score,Jego\nOla,Jan,${total},122`;
  await chooseSheet(page, sheet(151));
  await expect(importButton(page)).toHaveText("Check the columns first");
  await importButton(page).click();
  await expect(page.getByRole("button", { name: "Yes, the columns are right" })).toBeInViewport();
  await page.getByLabel("What Jego holds").evaluate((select) => {
    select.value = "game";
    select.dispatchEvent(new Event("change"));
    // The tap comes while the sheet is read again, and must not import the earlier reading.
    document.querySelector(".history-decide button").dispatchEvent(new Event("click"));
  });
  await expect(findings(page)).toContainText("2 games to add");
  expect(await storedEntries(page)).toEqual([]);

  await page.reload();
  await chooseSheet(page, sheet(170));
  await expect(importButton(page)).toHaveText("Import 2 games");
  await page.getByRole("button", { name: "Forget my choices" }).click();
  await page.getByRole("button", { name: "Yes, the columns are right" }).click();
  await expect(importButton(page)).toHaveText("Import 1 game");
});

test("a remembered layout leaves out no week that has been filled in since", async ({ page }) => {
  const sheet = (later) => `Name,Team,2024-01-03,2024-01-10,2024-01-17\nAna,Reds,145,132,${later}`;
  await chooseSheet(page, sheet(""));
  await page.getByLabel("What Team holds").selectOption("label");
  await expect(importButton(page)).toHaveText("Import 2 games");

  await page.reload();
  await chooseSheet(page, sheet(171));
  await expect(page.getByLabel("What Team holds")).toHaveValue("label");
  await expect(importButton(page)).toHaveText("Import 3 games");
});

test("Back leads from a preview to the rows that were typed", async ({ page }) => {
  await page.goto("#/history/import");
  await page.getByLabel("Or paste rows").fill("Ana,150");
  await page.getByRole("button", { name: "Read these rows" }).click();
  await expect(findings(page)).toContainText("1 game to add, if the columns are right");
  await page.goBack();
  await expect(page.getByLabel("Or paste rows")).toHaveValue(/^Ana,\W*150$/);
});

test("a wide table is shown in parts, and opens at the column in doubt", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await chooseSheet(page, WIDE_SHEET);
  await page.locator(".history-grid").scrollIntoViewIfNeeded();
  await expect(page.getByLabel("What Jego holds")).toBeInViewport({ ratio: 1 });
  await page.getByLabel("Columns shown").selectOption({ index: 0 });
  await expect(page.getByLabel("What Name holds")).toHaveValue("bowler");
});

test("a date is shown under each order, and one in the future is warned of", async ({ page }) => {
  await chooseSheet(page, "نام,تاریخ,امتیاز\nسارا,۰۳/۰۵/۲۲,۱۵۰");
  await page.getByLabel(/Solar Hijri: Mordad 22, 1403/).check();
  await expect(page.locator(".history-sample li")).toContainText("Aug 12, 2024");

  await page.getByRole("button", { name: "Cancel" }).click();
  await chooseSheet(page, "Name,Date,Score\nAna,2199-01-01,150");
  await expect(page.locator(".history-problems li.kept")).toContainText("in the future");
  await expect(importButton(page)).toBeEnabled();
});

test("a long import shows its progress, and cancelling it leaves nothing", async ({ page }) => {
  test.slow();
  await chooseSheet(page, sheetOf(leagueGames(SOAK ? 30_000 : 3000, { daysApart: 1 })));
  await expect(importButton(page)).toBeEnabled();
  // The page presses Cancel itself once storing has begun, since a tap from outside could come too late.
  await page.evaluate(() => {
    new MutationObserver((_, observer) => {
      if ((document.querySelector("progress")?.value ?? 0) <= 0.2) return;
      observer.disconnect();
      [...document.querySelectorAll("button")].find(({ textContent }) => textContent.trim() === "Cancel").click();
      window.wasCancelled = true;
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
  });
  await importButton(page).click();
  await page.waitForFunction(() => window.wasCancelled);
  await expect(importButton(page)).toBeVisible({ timeout: 30_000 });
  expect(await storedEntries(page)).toEqual([]);
});

test("an import that the storage refuses says so, and keeps its preview", async ({ page }) => {
  await chooseSheet(page, `Ana: ${MARKS}`);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await importButton(page).click();
  await expect(page.getByRole("alert")).toContainText("no room left");
  await expect(importButton(page)).toBeEnabled();
});

test("importing works in the single file, from disk", async ({ page }) => {
  await page.goto(`${pathToFileURL(`${ROOT}dist/pins-and-paws.html`)}#/history/import`);
  await page.getByLabel("Or paste rows").fill(`Ana: ${MARKS}`);
  await page.getByRole("button", { name: "Read these rows" }).click();
  await importButton(page).click();
  await expect(page.locator(".history-headlines dd").first()).toHaveText("167");
});
