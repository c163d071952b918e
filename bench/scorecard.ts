// The size of the elements' scripts, and the time that it takes to draw a page of cards in Chromium.
import { readFileSync } from "node:fs";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { PACKAGE } from "../scripts/build/package.ts";
import { browserPath, QUIET_CHROMIUM } from "../scripts/lib/browsers.ts";
import { variedGames } from "./lib/varied-games.ts";

const ROUNDS = 5;

const script = readFileSync(`${PACKAGE}/scorecard.min.js`, "utf8");
console.table(
  ["scorecard.min.js", "club.min.js"].map((file) => {
    const bytes = readFileSync(`${PACKAGE}/${file}`);
    return { file, bytes: bytes.length, gzip: gzipSync(bytes).length, brotli: brotliCompressSync(bytes).length };
  }),
);

/** Runs in the page: from the script's first line until the first frame with its cards has been painted. */
async function draw(source: string): Promise<{ ms: number; instances: number; drawn: number }> {
  let instances = 0;
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct(target, args) {
      instances++;
      return Reflect.construct(target, args);
    },
  });
  const start = performance.now();
  document.head.append(Object.assign(document.createElement("script"), { text: source }));
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  const ms = Math.round(performance.now() - start);
  const cards = [...document.querySelectorAll("bowling-scorecard")];
  return { ms, instances, drawn: cards.filter((card) => card.shadowRoot?.querySelector("[part=total]")).length };
}

const browser = await chromium.launch({ executablePath: browserPath("Chromium"), args: QUIET_CHROMIUM });
const best = [];
for (const count of [1, 200]) {
  const cards = variedGames(count).map(({ notation }) => `<bowling-scorecard game="${notation}"></bowling-scorecard>`);
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const page = await browser.newPage();
    await page.setContent(`<!doctype html><p>Scores</p>${cards.join("")}`);
    // Unlike the clock, the main thread's own time does not grow when the machine is busy.
    const session = await page.context().newCDPSession(page);
    await session.send("Performance.enable", { timeDomain: "threadTicks" });
    const drawn = await page.evaluate(draw, script);
    const { metrics } = await session.send("Performance.getMetrics");
    const ms = (part: string) =>
      Math.round(1000 * (metrics.find(({ name }) => name === `${part}Duration`)?.value ?? 0));
    rounds.push({ ...drawn, busy: ms("Task"), style: ms("RecalcStyle"), layout: ms("Layout") });
    await page.close();
  }
  best.push(rounds.sort((a, b) => a.busy - b.busy)[0]);
}
console.table(best);
await browser.close();
