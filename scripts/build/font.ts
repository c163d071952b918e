import { readFileSync } from "node:fs";
import type { Plugin } from "esbuild";
import subsetFont from "subset-font";

/** Persian and Arabic letters, vowel marks, digits and punctuation, and the two joiners. */
const KEPT = "،؛؟ءآأؤإئابةتثجحخدذرزسشصضطظعغـفقكلمنهوىيپچژکگیۀٱ٪٫٬٠١٢٣٤٥٦٧٨٩۰۱۲۳۴۵۶۷۸۹";
const KEPT_MARKS = "\u064b\u064c\u064d\u064e\u064f\u0650\u0651\u0652\u0653\u0654\u0655\u0670\u200c\u200d";
/** The shaper draws a joiner as an empty space. Without that glyph, WebKitGTK hides the letter after the joiner. */
const SPACE = " ";

/** Cuts each font down to what Persian needs, which halves it. Other letters fall back to the system's font. */
export function persianSubset(loader: "file" | "dataurl"): Plugin {
  return {
    name: "persian-subset",
    setup(bundler) {
      bundler.onLoad({ filter: /\.woff2$/ }, async ({ path }) => ({
        contents: await subsetFont(readFileSync(path), KEPT + KEPT_MARKS + SPACE, { targetFormat: "woff2" }),
        loader,
      }));
    },
  };
}
