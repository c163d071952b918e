import binary from "../../build/wasm/club.inline.js";
import { initSync } from "../../build/wasm/club.js";
import { lazyModule } from "../lazy-module.ts";

const start = lazyModule(initSync, binary);

/** An export of the club's module, which starts the module first. */
export function started<Given extends unknown[], Result>(call: (...given: Given) => Result): typeof call {
  return (...given) => {
    start();
    return call(...given);
  };
}
