import { downloadedText } from "./files.ts";
import { expect } from "./fixtures.ts";
import { entriesIn } from "./records.ts";

export async function saveBackup(page) {
  await page.goto("#/settings");
  return downloadedText(page, () => page.getByRole("button", { name: "Save a backup" }).click());
}

/** Restores a backup, and waits for this report of it, if one is given. */
export async function restore(page, text, report) {
  await page.goto("#/settings");
  const file = { name: "backup.json", mimeType: "application/json", buffer: Buffer.from(text) };
  await page.locator("input[type=file]").setInputFiles(file);
  if (report) await expect(page.getByText(report)).toBeVisible();
}

export async function swapBackups(one, other) {
  const [ones, others] = [await saveBackup(one), await saveBackup(other)];
  await restore(one, others, "Restored:");
  await restore(other, ones, "Restored:");
}

/** The games in a backup's text, outside its bin. */
export function gamesIn(backup) {
  return entriesIn(JSON.parse(backup).games.map((record) => ({ id: record.id, text: JSON.stringify(record) })));
}
