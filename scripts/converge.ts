// `npm run converge -- FIRST COUNT` runs the store's model test on COUNT seeds from FIRST.
import { fail } from "./lib/command.ts";
import { cargo } from "./lib/rust-tools.ts";

const [first = "", count = ""] = process.argv.slice(2);
if (![first, count].every((number) => /^\d{1,15}$/.test(number))) {
  fail("Give the first seed and how many to try, as in: npm run converge -- 0 10000");
}
Object.assign(process.env, { FIRST_SEED: first, SEED_COUNT: count });
await cargo("test", "--quiet", "--profile", "soak", "--package", "records", "--test", "converge");
