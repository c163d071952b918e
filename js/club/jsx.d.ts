import type { WrittenNight } from "../../build/wasm/club.js";
import type { JsxElement } from "../element/jsx.d.ts";
import type { BowlingSheet, NightError } from "./sheet/element.ts";

interface DataProps<Problem> {
  src: string;
  theme: "light" | "dark" | "auto";
  hide: string;
  onload(event: Event): void;
  onerror(event: CustomEvent<Problem>): void;
}

/** What `<bowling-sheet>` takes in JSX. */
export interface SheetProps extends DataProps<NightError> {
  night: WrittenNight | string;
}

interface ClubElements<Elements> {
  "bowling-sheet": JsxElement<Elements, BowlingSheet, SheetProps>;
}

declare module "react" {
  namespace JSX {
    interface IntrinsicElements extends ClubElements<IntrinsicElements> {}
  }
}

declare module "preact" {
  namespace JSX {
    interface IntrinsicElements extends ClubElements<IntrinsicElements> {}
  }
}
