import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { serve } from "../../../scripts/lib/serve.ts";
import { SITE, test } from "./fixtures.ts";

/** The least that the element asks of a page's policy. */
export const STRICT_POLICY = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'";

/** Opens somebody else's page, which has one of the site's scripts and this markup. */
export async function openHostPage(page, body, { policy = "", lang = "en", script = "scorecard.min.js" } = {}) {
  const tag = script ? `<script src="${script}"></script>` : "";
  const head = `<!doctype html><html lang="${lang}"><title>Club</title>${tag}`;
  await page.route("**/club.html", (route) =>
    route.fulfill({
      contentType: "text/html; charset=utf-8",
      headers: policy ? { "Content-Security-Policy": policy } : {},
      body: `${head}<main><h1>Club</h1>${body}</main>`,
    }),
  );
  await page.addInitScript(() => {
    window.heard = [];
    for (const type of ["change", "frame-select", "game-error"]) {
      addEventListener(type, ({ detail }) => heard.push([type, detail?.code ?? detail?.frame].join(" ").trim()));
    }
  });
  await page.goto("club.html");
  return page.locator("bowling-scorecard");
}

/** The element's events since the last call. */
export const eventsHeard = (page) => page.evaluate(() => heard.splice(0));
export const part = (card, name) => card.locator(`[part~="${name}"]`);
export const notation = (card) => card.evaluate((element) => element.card?.notation ?? null);

/** Serves these files as another site, which has a copy of each script beside them. */
export async function serveAnotherSite(files) {
  const folder = test.info().outputPath();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  for (const script of ["scorecard.min.js", "club.min.js"]) copyFileSync(join(SITE, script), join(folder, script));
  return serve(folder);
}
