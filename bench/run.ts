// `npm run bench [name]` runs bench/<name>.bench.ts; without a name, the comparison with the npm packages.
import { readdirSync } from "node:fs";

const names = readdirSync(import.meta.dirname).flatMap((file) => /^(.+)\.bench\.ts$/.exec(file)?.[1] ?? []);
const name = process.argv[2] ?? "peers";
if (names.includes(name)) {
  await import(`./${name}.bench.js`);
} else {
  console.error(`There is no benchmark "${name}". Choose one of: ${names.join(", ")}.`);
  process.exitCode = 2;
}
