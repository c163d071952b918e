// `npm test` with every sweep whole, the random tests long, and the installs from source.
process.env.SOAK = "1";
await import("./test.ts");

export {};
