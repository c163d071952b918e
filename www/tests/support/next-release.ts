import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { sealRelease } from "../../../scripts/build/release.ts";
import { expect, ROOT } from "./fixtures.ts";

export const THIS_VERSION = JSON.parse(readFileSync(`${ROOT}package.json`, "utf8")).version;
export const NEXT_VERSION = "9.9.9";

/** Makes a copy of the site into a later release, in which each script has another name and the old ones are gone. */
export async function makeNextRelease(folder) {
  const scripts = readdirSync(`${folder}/assets`).filter((file) => file.endsWith(".js"));
  const renamed = (text) => scripts.reduce((text, name) => text.replaceAll(name, name.replace(/js$/, "next.js")), text);
  let hasNewVersion = false;
  for (const name of scripts) {
    const code = readFileSync(`${folder}/assets/${name}`, "utf8");
    const next = code.replaceAll(`"${THIS_VERSION}"`, `"${NEXT_VERSION}"`);
    hasNewVersion ||= next !== code;
    rmSync(`${folder}/assets/${name}`);
    writeFileSync(`${folder}/assets/${renamed(name)}`, renamed(next));
  }
  expect(hasNewVersion, "a script holds the version").toBe(true);
  for (const page of readdirSync(folder).filter((file) => file.endsWith(".html"))) {
    const unsealed = readFileSync(`${folder}/${page}`, "utf8").replace(/<meta name="release"[^>]*>/, "");
    writeFileSync(`${folder}/${page}`, renamed(unsealed));
  }
  rmSync(`${folder}/service-worker.js`);
  await sealRelease(folder);
}
