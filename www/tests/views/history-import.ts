import { readFileSync } from "node:fs";
import { ROOT } from "../support/fixtures.ts";
import { chooseSheet, importSheet } from "../support/importing.ts";

export const WORKBOOK = readFileSync(`${ROOT}tests/fixtures/files/league.xlsx`);

export const SEASON = `Name,Date,Game 1,Game 2,Game 3
Ana,2024-02-01,230,21o,250
Ana,2024-02-31,140,150,160
Ana,2024-02-15,171,127,173`;
export const MENDED_SEASON = SEASON.replace("21o", "210").replace("02-31", "02-08").replace("127", "172");

/** Ana's scores, each on a day of its own. */
export function weeks(...scores) {
  return ["Name,Date,Score", ...scores.map((score, day) => `Ana,2024-02-0${day + 1},${score}`)].join("\n");
}

const FILLERS = Array.from(
  { length: 197 },
  (_, place) => `x${String.fromCharCode(97 + (place % 26), 97 + place / 26)}`,
);
export const WIDE_SHEET = `Name,Score,${FILLERS},Jego\nOla,151,${FILLERS.map(() => "")},122`;

const MESSY_SHEET = [
  "Thursday league",
  "Name;Date;Lane;Game;Total",
  "Ana;01/02/2024;4;X 7/ 9- X -8 8/ -6 X X X81;167",
  "سارا;01/02/2024;4;14 45 6/ 5/ X 01 7/ 6/ X 2/6;131",
  ";08/02/2024;4;;150",
  "Ana;08/02/2024;4;X 7/ 94 X;",
  "Average;;;;149",
].join("\n");

export default [
  {
    "history, import": async (page) => {
      await page.goto("#/history/import");
      await page.locator(".history-drop").waitFor();
    },
    "history, import preview": async (page) => {
      await chooseSheet(page, MESSY_SHEET);
      await page.locator(".history-problems").waitFor();
    },
    "history, import of a workbook": async (page) => {
      await chooseSheet(page, WORKBOOK, "league.xlsx");
      await page.locator(".history-questions").waitFor();
    },
    "history, import in a legacy encoding": async (page) => {
      await chooseSheet(page, Buffer.from("Name;Score\nJos\xe9 M\xfcller;150", "latin1"));
      await page.locator(".history-letters").waitFor();
    },
    "history, import of a document": async (page) => {
      await chooseSheet(page, "%PDF-1.7", "season.pdf");
      await page.locator(".problem").waitFor();
    },
    "history, import with a column in doubt": async (page) => {
      await chooseSheet(page, WIDE_SHEET);
      await page.locator(".history-own-table.unsure").waitFor();
    },
    "history, import of many tables": async (page) => {
      const tables = FILLERS.slice(0, 6).map(
        (heading, day) => `Name,Date,Score,${heading}\nAna,2024-02-1${day},15${day},122`,
      );
      await chooseSheet(page, tables.join("\n\n"));
      await page.locator(".history-own-table").first().waitFor();
    },
    "history, import that mends": async (page) => {
      await importSheet(page, `${SEASON}\nسارا,2024-02-01,142,155,163`);
      await page.locator(".toast .icon-button").click();
      await chooseSheet(page, `${MENDED_SEASON}\nسارا,2024-02-01,142,155,163\nBo,2024-02-01,a150,3x3,142`);
      await page.locator(".history-corrected").waitFor();
    },
  },
  {
    "history, imports": async (page) => {
      await importSheet(page, weeks(150, 160, 170), "Thursday league, spring and summer 2024.csv");
      await page.locator(".toast .icon-button").click();
      await page.goto("#/history/import");
      await page.locator(".history-imports").scrollIntoViewIfNeeded();
    },
    "history, replacing an import": async (page) => {
      await importSheet(page, "Name,Date,Score\nسارا,2024-03-01,99");
      await page.locator(".toast .icon-button").click();
      await page.goto("#/history/import");
      await page.locator(".history-imports a").first().click();
      await page.locator(".history-imports > p").waitFor();
    },
    "history, import of a corrected copy": async (page) => {
      await importSheet(page, SEASON.replaceAll("Ana", "Cy"));
      await page.locator(".toast .icon-button").click();
      await chooseSheet(page, MENDED_SEASON.replaceAll("Ana", "Cy"));
      await page.locator(".history-resembles").waitFor();
    },
  },
];
