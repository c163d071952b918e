import { Failure } from "./command.ts";

process.on("uncaughtException", (error) => {
  console.error("\n", error instanceof Failure ? error.message : error);
  process.exit(1);
});
