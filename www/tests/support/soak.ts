/** With `SOAK=1` the specs run their full sweeps and long counts. Otherwise they run a sample, the same each time. */
export const SOAK = process.env.SOAK === "1";
