import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { digestOf } from "./page.ts";
import { bundleToText } from "./plugins.ts";

/** Makes a built site one release: names it in each page, and writes the worker that caches all but `uncached`. */
export async function sealRelease(site: string, uncached: string): Promise<void> {
  const files = readdirSync(site, { recursive: true, encoding: "utf8" })
    .filter((file) => statSync(join(site, file)).isFile())
    .map((file) => file.replaceAll(sep, "/"))
    .filter((file) => file !== uncached)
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
