import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { runPackage } from "../lib/command.ts";

const EMITTED = "build/types";
const RELATIVE_IMPORT = /"(\.\.?\/[^"]+)\.(ts|js)"/g;
/** A declaration at the top of a file, with its comment. It runs up to the next of either. */
const DECLARATION = /^(?:\/\*\*(?:(?!\*\/)[\s\S])*\*\/\s*)?export (\w+) (\w+)[\s\S]*?(?=^\/\*\*|^export |(?![\s\S]))/gm;

/**
 * Writes the entries' types to `<folder>/types`, as CommonJS, which both kinds of module can import.
 * The element's class then has one identity, even in a project that mixes the two.
 */
export function writeTypes(entries: readonly string[], folder: string): void {
  rmSync(EMITTED, { recursive: true, force: true });
  runPackage("typescript", "tsc", ["--project", "js"]);
  mkdirSync(join(folder, "types"));
  const write = (name: string, text: string) => writeFileSync(join(folder, "types", `${name}.d.cts`), text);

  // A set visits what is added to it along the way.
  const files = new Set(entries.map((entry) => join(EMITTED, "js", entry)));
  for (const file of files) {
    const declarations = readFileSync(`${file}.d.ts`, "utf8");
    const published = declarations.replace(RELATIVE_IMPORT, (_, path: string, extension: string) => {
      const imported = join(dirname(file), path);
      if (extension === "ts") {
        files.add(imported);
        return `"./${basename(path)}.cjs"`;
      }
      const generated = readFileSync(`${relative(EMITTED, imported)}.d.ts`, "utf8");
      write(`${basename(path)}-data`, typesNamedBy(declarations, generated));
      return `"./${basename(path)}-data.cjs"`;
    });
    write(basename(file), published);
  }
  for (const entry of entries) {
    for (const extension of [".d.ts", ".d.cts"]) {
      writeFileSync(join(folder, entry + extension), `export * from "./types/${entry}.cjs";\n`);
    }
  }
}

/** Of all that wasm-bindgen declares, only the types that `user` leads to: no glue, and nothing of the page's. */
function typesNamedBy(user: string, generated: string): string {
  const types = new Map<string, string>();
  for (const [text, keyword, name = ""] of generated.matchAll(DECLARATION)) {
    if (keyword === "type" || keyword === "interface") types.set(name, text);
  }
  const namesIn = (text: string) => text.replace(/\/\*[\s\S]*?\*\//g, "").match(/\b[A-Z]\w*/g) ?? [];
  const named = new Set<string>(namesIn(user));
  for (const name of named) {
    for (const inner of namesIn(types.get(name) ?? "")) named.add(inner);
  }
  return [...types].flatMap(([name, text]) => (named.has(name) ? [text] : [])).join("");
}
