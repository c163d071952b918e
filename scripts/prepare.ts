import { buildPackage } from "./build/package.ts";
import { buildWasm, PACKAGE_MODULES } from "./build/wasm.ts";

await buildWasm(PACKAGE_MODULES, "wasm-release");
await buildPackage();
