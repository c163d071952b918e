import { readFileSync } from "node:fs";
import { info as emojiSet } from "@iconify-json/fluent-emoji-flat";
import type { Plugin } from "esbuild";
import { fail, outputOf } from "../lib/command.ts";
import { WASM_TARGET } from "../lib/rust-tools.ts";

const BUNDLED_PACKAGES = ["preact", "idb", "lucide-preact", "uqr", "@fontsource/vazirmatn"];

let text: string | undefined;

/** `licences:text` is the licence of this project and of everything that the page bundles. */
export const licences: Plugin = {
  name: "licences",
  setup(bundler) {
    bundler.onResolve({ filter: /^licences:text$/ }, ({ path }) => ({ path, namespace: "licences" }));
    bundler.onLoad({ filter: /./, namespace: "licences" }, () => {
      text ??= licenceText();
      return { contents: text, loader: "text" };
    });
  },
};

function licenceText(): string {
  const sections = [
    ["Pins & Paws", readFileSync("LICENSE", "utf8")],
    [emojiSet.name, `Copyright ${emojiSet.author.name}, under the ${emojiSet.license.title} licence.`],
    ...BUNDLED_PACKAGES.map((name) => [name, readFileSync(`node_modules/${name}/LICENSE`, "utf8")]),
    ["Rust crates", crateList()],
  ];
  return sections.map(([title, text = ""]) => `== ${title} ==\n\n${unwrap(text)}`).join("\n\n");
}

/** Joins the lines of each paragraph, so that the text wraps to any screen. */
function unwrap(text: string): string {
  return text.trim().replace(/(?<=\S)[ \r]*\n(?=\w)/g, " ");
}

/** The crates in the WebAssembly modules, each with its licence. */
export function crateList(): string {
  const tree = outputOf("cargo", [
    ...["tree", "--package", "wasm", "--target", WASM_TARGET, "--edges", "normal,no-proc-macro"],
    ...["--prefix", "none", "--no-dedupe", "--format=- {p}: {l}"],
  ]);
  const crates = (tree ?? fail("cargo could not list the crates to credit.")).split("\n");
  // Our own crates are listed with their folders.
  return [...new Set(crates.filter((crate) => /^- \S+ v\S+: /.test(crate)))].sort().join("\n");
}
