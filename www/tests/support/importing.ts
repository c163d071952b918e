/** Chooses a file on the import screen. */
export async function chooseSheet(page, content, name = "season.csv") {
  await page.goto("#/history/import");
  await page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/csv", buffer: Buffer.from(content) });
}

export async function importSheet(page, content) {
  await chooseSheet(page, content);
  await page.locator(".history-decide .primary").click();
  await page.locator(".history-headlines").waitFor();
}
