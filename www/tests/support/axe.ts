import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** Runs every rule, or `only` those that are named. */
export async function axeFindings(page, only?: string[]) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  const options = { rules: { "target-size": { enabled: true } }, resultTypes: ["violations"], runOnly: only };
  const violations = await page.evaluate(async (options) => (await axe.run(options)).violations, options);
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}
