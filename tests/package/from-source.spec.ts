import { spawn } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { SOAK } from "../../www/tests/support/soak.ts";
import { consumer, GAME, output, ownEnvironment, project, ROOT } from "./support/project.ts";

const PACKAGE_CRATE = ["cargo", "package", "--package=pins-and-paws", "--allow-dirty"];

test("the crate's package holds its sources, and none of the page", () => {
  const files = output(ROOT, [...PACKAGE_CRATE, "--list"]).split(/\r?\n/);
  expect(files).toEqual(expect.arrayContaining(["LICENSE", "README.md", "src/lib.rs"]));
  expect(files.filter((file) => /^(www|node_modules|pkg|dist)\//.test(file))).toEqual([]);
});

/** What a clone would hold if the checkout were committed now. */
function freshCopy() {
  const copy = mkdtempSync(join(consumer(), "copy-"));
  const files = output(ROOT, ["git", "ls-files", "--cached", "--others", "--exclude-standard"]).split(/\r?\n/);
  for (const file of files.filter((file) => existsSync(join(ROOT, file)))) cpSync(join(ROOT, file), join(copy, file));
  return copy;
}

test.describe("from nothing but the sources", () => {
  test.skip(!SOAK, "Each of these compiles everything again, so they belong to the soak.");
  test.setTimeout(30 * 60_000);

  test("the crate builds from its package", () => {
    output(ROOT, PACKAGE_CRATE);
  });

  test("an install from git builds the package", () => {
    const repository = freshCopy();
    const git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"];
    for (const step of ["init", "add --all", "commit --message=test"]) output(repository, [...git, ...step.split(" ")]);
    const folder = project({
      "package.json": '{ "private": true }',
      "main.mjs": `import { total } from "pins-and-paws/bowling";
        console.log(total("${GAME}"), import.meta.resolve("pins-and-paws"));`,
    });
    output(folder, ["npm", "install", "--no-audit", "--prefer-offline", `git+${pathToFileURL(repository)}`]);
    const entry = pathToFileURL(join(folder, "node_modules/pins-and-paws/pkg/index.js"));
    expect(output(folder, ["node", "main.mjs"])).toBe(`180 ${entry}`);
  });

  test("npm start serves the page, which shows each edit to a screen or a rule", async ({ page }) => {
    test.skip(process.platform === "win32", "Windows has no process groups by which to stop the server.");
    const copy = freshCopy();
    const edit = (file, from, to) =>
      writeFileSync(join(copy, file), readFileSync(join(copy, file), "utf8").replace(from, to));
    const env = { ...ownEnvironment(), PORT: "0" };
    const server = spawn("npm", ["start"], { cwd: copy, env, detached: true, stdio: ["ignore", "pipe", "inherit"] });
    try {
      let address = null;
      for await (const line of createInterface({ input: server.stdout })) {
        address = /http:\S+/.exec(line)?.[0];
        if (address) break;
      }
      await page.goto(`${address}#/lane`);
      const total = page.locator("bowling-scorecard [part=total]").first();
      await expect(total).toBeAttached();
      await page.keyboard.type("X72");
      await expect(total).toHaveText("28");

      edit("www/src/common/ui/styles/base.css", /$/, "body { letter-spacing: 3px }");
      await expect(page.locator("body")).toHaveCSS("letter-spacing", "3px");
      edit("src/bowling/scorecard.rs", "total: self.total()", "total: self.total() + 100");
      await expect(total).toHaveText("128", { timeout: 300_000 });
    } finally {
      process.kill(-server.pid);
    }
  });
});
