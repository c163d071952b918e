import { readFileSync } from "node:fs";
import { ROOT } from "./fixtures.ts";

export const fixturePath = (name) => `${ROOT}tests/fixtures/${name}`;
export const fixture = (name) => JSON.parse(readFileSync(fixturePath(name), "utf8"));

/** The text of the file that `action` downloads. */
export async function downloadedText(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return readFileSync(await download.path(), "utf8");
}
