// WebKitGTK through its WebDriver. Playwright drives only its own build of WebKit, and the WebDriver
// clients on npm need Node 22.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { pathToFileURL } from "node:url";
import { webKitPrograms } from "../../../scripts/lib/browsers.ts";
import { serve } from "../../../scripts/lib/serve.ts";
import { test as base, expect, SITE } from "./fixtures.ts";

const PATIENCE_MS = 60_000;
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

export const eventually = (read) => expect.poll(read, { timeout: PATIENCE_MS, intervals: [50] });
const retried = (attempt) => expect(attempt).toPass({ timeout: PATIENCE_MS, intervals: [50] });

/** The driver tells nothing of a page's errors, so the page notes them, where a reload keeps them. */
const NOTE_FAULTS = `<script>
  for (const type of ["error", "unhandledrejection", "securitypolicyviolation"]) {
    addEventListener(type, ({ message, reason, violatedDirective }) => {
      sessionStorage.faults = [sessionStorage.faults, type, message ?? reason ?? violatedDirective].join(" ");
    });
  }
</script>`;

export const test = base.extend({
  /** A copy of the site for this test alone, with `url`, `singleFile` and `close`. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  site: async ({}, use, testInfo) => {
    const folder = testInfo.outputPath("site");
    cpSync(SITE, folder, { recursive: true });
    const [index, singleFile] = [`${folder}/index.html`, `${folder}/pins-and-paws.html`];
    for (const page of [index, singleFile]) {
      // The page's policy does not bind a script that comes before it.
      writeFileSync(page, readFileSync(page, "utf8").replace("<meta http-equiv", `${NOTE_FAULTS}$&`));
    }
    const server = await serve(folder, { base: "/club/", types: { ".wasm": "text/plain" } });
    await use({ ...server, singleFile: pathToFileURL(singleFile).href });
    await server.close();
  },

  /**
   * Opens an address of `site` in a new browser. Under automation WebKit stores in memory, so nothing
   * outlasts a browser. The test fails on an uncaught error or a breach of the page's policy.
   */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  openWebKit: async ({}, use, testInfo) => {
    const programs = new Programs();
    const pages = [];
    try {
      await use(async (address) => {
        const page = await startBrowser(programs, testInfo.outputPath(`home-${pages.length}`));
        await page.goto(address);
        pages.push(page);
        return page;
      });
      for (const page of pages) expect(await page.evaluate(() => sessionStorage.faults ?? "")).toBe("");
    } finally {
      await programs.stop();
      writeFileSync(testInfo.outputPath("webkit.log"), programs.output);
    }
  },
});

class Programs {
  output = "";
  #running = [];

  /** Each leads a process group, so that whatever it starts ends with it. */
  async start(program, args, env) {
    const child = spawn(program, args, { env, detached: true, stdio: ["ignore", "pipe", "pipe"] });
    await once(child, "spawn");
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (this.output += text));
    const end = () => {
      try {
        process.kill(-child.pid);
      } catch {
        // It has ended already.
      }
    };
    process.once("exit", end);
    this.#running.unshift({ end, closed: once(child, "close") });
    return child;
  }

  async stop() {
    for (const { end, closed } of this.#running) {
      end();
      await closed;
      process.off("exit", end);
    }
  }
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function startBrowser(programs, home) {
  const { driver, display } = webKitPrograms();
  mkdirSync(`${home}/.config/gtk-3.0`, { recursive: true });
  // The page sees this as a wish for reduced motion.
  writeFileSync(`${home}/.config/gtk-3.0/settings.ini`, "[Settings]\ngtk-enable-animations=false\n");
  const env = { PATH: process.env.PATH, HOME: home, LANG: "C.UTF-8", WEBKIT_DISABLE_COMPOSITING_MODE: "1" };

  const screen = await programs.start(display, ["-displayfd", "1", "-nolisten", "tcp"], env);
  const [number] = await once(screen.stdout, "data");
  const port = await freePort();
  await programs.start(driver, [`--port=${port}`], { ...env, DISPLAY: `:${Number(number)}` });
  const url = `http://127.0.0.1:${port}`;
  await retried(() => send("GET", `${url}/status`));

  const { sessionId } = await send("POST", `${url}/session`, { capabilities: {} });
  const command = (path, body = {}) => send("POST", `${url}/session/${sessionId}/${path}`, body);
  // As narrow as the window goes, which is about a large phone's width.
  await command("window/rect", { width: 450, height: 900 });
  return pageOf(command);
}

async function send(method, url, body) {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message} (${JSON.stringify(body)})`);
  return value;
}

/** Runs in the page. The driver misses a control that moves as it aims, and that click must press nothing else. */
function watchNextClick(selector) {
  if (window.aim) removeEventListener("click", window.aim, true);
  window.aim = {
    handleEvent(event) {
      this.hasHit = event.target.closest(selector) !== null;
      if (this.hasHit) return;
      event.preventDefault();
      event.stopPropagation();
    },
  };
  addEventListener("click", window.aim, { capture: true, once: true });
}

function pageOf(command) {
  const evaluate = (script, ...args) => command("execute/sync", { script: `return (${script})(...arguments)`, args });
  const onElement = async (selector, action, body) => {
    const found = await command("element", { using: "css selector", value: selector });
    await command(`element/${found[ELEMENT]}/${action}`, body);
  };
  const texts = (selector) =>
    evaluate((selector) => [...document.querySelectorAll(selector)].map((element) => element.textContent), selector);

  return {
    evaluate,
    texts,
    goto: (url) => command("url", { url }),
    reload: () => command("refresh"),
    press: (selector) =>
      retried(async () => {
        await evaluate(watchNextClick, selector);
        await onElement(selector, "click");
        expect(await evaluate(() => window.aim.hasHit), `a click on ${selector}`).toBe(true);
      }),
    /** Types in a field, or chooses the file at this path. */
    fill: (selector, text) => retried(() => onElement(selector, "value", { text })),
    type(keys) {
      const actions = [...keys].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
      return command("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    waitFor: (selector) => eventually(() => texts(selector)).not.toEqual([]),
    expectText: (selector, text) => eventually(async () => (await texts(selector)).join("\n")).toContain(text),
  };
}
