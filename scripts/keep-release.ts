// Keeps what this version offers to programs, so that the tests hold every later version to it.
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import manifest from "../package.json" with { type: "json" };
import { PACKAGE } from "./build/package.ts";
import { fail, run } from "./lib/command.ts";
import { programUsing } from "./release/rust-api.ts";

const kept = join("tests", "released", manifest.version);
if (existsSync(kept)) fail(`${kept} exists. Give the release a version of its own.`);
if (!existsSync(PACKAGE)) fail("There is no package to keep. Run `npm run build` first.");
mkdirSync(kept, { recursive: true });

// rustdoc's JSON is not stable yet.
process.env.RUSTC_BOOTSTRAP = "1";
const asJson = ["-Zunstable-options", "--output-format=json", "--document-hidden-items"];
await run("cargo", ["rustdoc", "--package", manifest.name, "--lib", "--", ...asJson]);
writeFileSync(join(kept, "api.rs"), programUsing(JSON.parse(readFileSync("target/doc/pins_and_paws.json", "utf8"))));
cpSync(PACKAGE, join(kept, "package"), { recursive: true, filter: (path) => !/\.(c?js|wasm)$/.test(path) });
writeFileSync(join(kept, "exports.json"), JSON.stringify(Object.keys(manifest.exports), null, 1));
