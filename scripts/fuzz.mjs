// The long run of the fuzz tests: `npm run fuzz -- [rounds] [runs]`. Each round has a new seed, which it prints.
import { execSync } from "node:child_process";
import { randomInt } from "node:crypto";

const [rounds = "10", runs = "10000"] = process.argv.slice(2);
for (let round = 0; round < Number(rounds); round++) {
  const settings = { SENTTWI_FUZZ_SEED: String(randomInt(2 ** 31)), SENTTWI_FUZZ_RUNS: runs };
  console.log(settings);
  execSync("vitest run --project unit fuzz --testTimeout 3600000", {
    stdio: "inherit",
    env: { ...process.env, ...settings },
  });
}
