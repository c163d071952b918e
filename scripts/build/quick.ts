/** A quick build skips wasm-opt and the hardest compression, the slowest steps, and so keeps no size budget. */
export const QUICK = process.env.QUICK === "1";
