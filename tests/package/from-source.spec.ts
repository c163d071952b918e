import { cpSync, mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { consumer, GAME, output, project, ROOT } from "./support/project.ts";

test.setTimeout(30 * 60_000);

test("an install from git builds the package", () => {
  const ignored = readFileSync(join(ROOT, ".gitignore"), "utf8").split(/\r?\n/).concat("/.git");
  const repository = mkdtempSync(join(consumer(), "repository-"));
  for (const name of readdirSync(ROOT).filter((name) => !ignored.includes(`/${name}`))) {
    const filter = (path) => !ignored.includes(`/${path.slice(ROOT.length)}`);
    cpSync(join(ROOT, name), join(repository, name), { recursive: true, filter });
  }
  const git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"];
  for (const step of ["init", "add --all", "commit --message=test"]) output(repository, [...git, ...step.split(" ")]);

  const folder = project({
    "package.json": '{ "private": true }',
    "main.mjs": `import { total } from "pins-and-paws/bowling";
      console.log(total("${GAME}"), import.meta.resolve("pins-and-paws"));`,
  });
  // The crate is compiled afresh. To save minutes, its dependencies are not, and wasm-opt is left out.
  const shortCuts = { CARGO_BUILD_BUILD_DIR: join(ROOT, "target"), QUICK: "1" };
  output(folder, ["npm", "install", "--no-audit", "--prefer-offline", `git+${pathToFileURL(repository)}`], shortCuts);
  const entry = pathToFileURL(join(folder, "node_modules/pins-and-paws/pkg/index.js"));
  expect(output(folder, ["node", "main.mjs"])).toBe(`180 ${entry}`);
});

test("the crate packages, and builds from that package", () => {
  output(ROOT, ["cargo", "package", "--package=pins-and-paws", "--allow-dirty"]);
  const files = output(ROOT, ["cargo", "package", "--package=pins-and-paws", "--allow-dirty", "--list"]).split(/\r?\n/);
  expect(files).toEqual(expect.arrayContaining(["LICENSE", "README.md", "src/lib.rs"]));
  expect(files.filter((file) => /^(www|node_modules|pkg|dist)\//.test(file))).toEqual([]);
});
