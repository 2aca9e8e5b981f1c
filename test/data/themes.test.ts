import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { Random } from "../../src/math/random.js";
import { sum } from "../../src/math/vector.js";
import { scratchFolder, senttwi } from "../command.js";
import { jsonLines } from "../files.js";

function entropy(values) {
  const counts = new Map();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return -sum(Array.from(counts.values(), (count) => (count / values.length) * Math.log(count / values.length)));
}

/** Normalised by the mean of the two entropies, as scikit-learn does. */
function mutualInformation(first, second) {
  const both = entropy(first) + entropy(second);
  return (200 * (both - entropy(first.map((value, at) => `${value}\n${second[at]}`)))) / both;
}

test("ten themes of 3,000 airline complaints follow their reasons, and not their airlines", {
  timeout: 600_000,
}, async () => {
  const rows = parse(readFileSync(join(process.env.SENTTWI_RESOURCES, "corpora/airline.csv")), { columns: true });
  const tweets = new Random(1).shuffle(rows.filter((row) => row.negativereason)).slice(0, 3000);
  const cwd = scratchFolder();
  const input = jsonLines(...tweets.map(({ text }) => ({ text })));
  const { stdout } = senttwi(["themes", "--count", "10", "--out", "themed.jsonl"], { cwd, input, timeout: 600_000 });
  const themes = readFileSync(join(cwd, "themed.jsonl"), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).theme);
  const [reasons, airlines] = ["negativereason", "airline"].map((column) =>
    mutualInformation(
      themes,
      tweets.map((row) => row[column]),
    ),
  );
  console.log(`${stdout}NMI with the reasons: ${reasons.toFixed(1)}; with the airlines: ${airlines.toFixed(1)}.`);
  expect(reasons).toBeGreaterThanOrEqual(22);
  expect(airlines).toBeLessThan(5);
});
