export function pickSheet(page, content, name = "season.csv") {
  return page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/csv", buffer: Buffer.from(content) });
}

/** Chooses a file on the import screen. */
export async function chooseSheet(page, content, name?: string) {
  await page.goto("#/history/import");
  await pickSheet(page, content, name);
}

export async function importSheet(page, content, name?: string) {
  await chooseSheet(page, content, name);
  await page.locator(".history-decide .primary").click();
  await page.locator(".history-headlines").waitFor();
}
