import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { digestOf } from "./page.ts";
import { bundleToText } from "./plugins.ts";

/**
 * What the app is made of. Whatever else the owner keeps beside it, such as a season file, changes between
 * releases. The single file is left out too: it holds the sheet reader, which nobody should have to fetch unasked.
 */
const APP_FILES = [
  /^(index\.html|embed\.(html|js)|(scorecard|club)\.min\.js|manifest\.webmanifest|icon(\.svg|-\d+\.png))$/,
  /^assets\/[^/]+-[A-Z\d]{8}(\.\w+)+$/,
];

/** Makes a built site one release: names it in each of the app's pages, and writes the worker that caches the app. */
export async function sealRelease(site: string): Promise<void> {
  const files = readdirSync(site, { recursive: true, encoding: "utf8" })
    .filter((file) => statSync(join(site, file)).isFile())
    .map((file) => file.replaceAll(sep, "/"))
    .filter((file) => APP_FILES.some((pattern) => pattern.test(file)))
    .sort();
  const digests = (): Record<string, string> =>
    Object.fromEntries(files.map((file) => [file, digestOf(readFileSync(join(site, file)))]));

  const id = createHash("sha256").update(JSON.stringify(digests())).digest("hex").slice(0, 16);
  for (const page of files.filter((file) => file.endsWith(".html")).map((file) => join(site, file))) {
    const named = readFileSync(page, "utf8").replace("<title>", `<meta name="release" content="${id}" />\n    <title>`);
    writeFileSync(page, named);
  }

  const define = { RELEASE: JSON.stringify({ id, files: digests() }) };
  const worker = await bundleToText("www/src/shell/offline/service-worker/index.ts", { define });
  writeFileSync(join(site, "service-worker.js"), worker);
}
