import { quickChecks } from "./lib/checks.ts";

await quickChecks();
