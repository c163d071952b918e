import binary from "../../build/wasm/club.inline.js";
import { initSync } from "../../build/wasm/club.js";
import { lazyExports } from "../lazy-module.ts";

export const started = lazyExports(initSync, binary);
