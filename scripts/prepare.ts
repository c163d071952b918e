import { buildPackage, PACKAGE_MODULES } from "./build/package.ts";
import { buildWasm } from "./build/wasm.ts";

buildWasm(PACKAGE_MODULES);
await buildPackage();
