import { buildPackage, PACKAGE_MODULES } from "./build/package.ts";
import { buildWasm } from "./build/wasm.ts";

await buildWasm(PACKAGE_MODULES);
await buildPackage();
