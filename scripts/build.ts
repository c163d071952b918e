import { buildAll } from "./build/index.ts";

await buildAll();
