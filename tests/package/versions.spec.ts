import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { output, ROOT } from "./support/project.ts";

const read = (file) => readFileSync(join(ROOT, file), "utf8");
const isLater = (one, other) => one.replace(/\.0$/, "").localeCompare(other, "en", { numeric: true }) > 0;

// Clippy holds our own code to `rust-version`.
test("no crate needs a later Rust than the README states", () => {
  const stated = /Rust\]\S+ ([\d.]+) or later/.exec(read("README.md"))[1];
  const { packages } = JSON.parse(output(ROOT, ["cargo", "metadata", "--format-version=1", "--locked"]));
  expect(packages.filter((crate) => isLater(crate.rust_version ?? "1", stated)).map(({ name }) => name)).toEqual([]);
});

test("no package needs a later Node than the README states", () => {
  const stated = /Node ([\d.]+) or later/.exec(read("README.md"))[1];
  const oldest = (range = "") => (range.match(/\d+(\.\d+)*/g) ?? ["0"])[0];
  const { packages } = JSON.parse(read("package-lock.json"));
  const tooNew = Object.entries(packages).filter(([, { engines }]) => isLater(oldest(engines?.node), stated));
  expect(tooNew.map(([name]) => name)).toEqual([]);
});
