import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { output, ROOT } from "./support/project.ts";

const read = (file) => readFileSync(join(ROOT, file), "utf8");
const isLater = (one, other) => one.replace(/\.0$/, "").localeCompare(other, "en", { numeric: true }) > 0;

const cargo = (...args) => output(ROOT, ["cargo", ...args, "--locked"]);
const crates = () => JSON.parse(cargo("metadata", "--format-version=1")).packages;
const needingLaterThan = (rust, packages) =>
  packages.filter((crate) => isLater(crate.rust_version ?? "1", rust)).map(({ name }) => name);

// Clippy holds our own code to `rust-version`.
test("no crate needs a later Rust than the README states", () => {
  const stated = /Rust\]\S+ ([\d.]+) or later/.exec(read("README.md"))[1];
  expect(needingLaterThan(stated, crates())).toEqual([]);
});

test("without workbooks, the public crate needs no later Rust than it did when released", () => {
  const tree = cargo("tree", "--package=pins-and-paws", "--target=all", "--edges=no-dev", "--prefix=none");
  const used = crates().filter(({ name, version }) =>
    tree.split(/\r?\n/).some((line) => line.startsWith(`${name} v${version}`)),
  );
  expect(used.map(({ name }) => name)).toEqual(expect.arrayContaining(["pins-and-paws", "chardetng"]));
  expect(needingLaterThan("1.88", used)).toEqual([]);
});

test("no package needs a later Node than the README states", () => {
  const stated = /Node ([\d.]+) or later/.exec(read("README.md"))[1];
  const oldest = (range = "") => (range.match(/\d+(\.\d+)*/g) ?? ["0"])[0];
  const { packages } = JSON.parse(read("package-lock.json"));
  const tooNew = Object.entries(packages).filter(([, { engines }]) => isLater(oldest(engines?.node), stated));
  expect(tooNew.map(([name]) => name)).toEqual([]);
});
