// What a trained model and each option of `classify` cost, beside the bundled model alone. Needs the resources.
// `npm run bench options 200000` sets the number of rows.
import { join } from "node:path";
import { table } from "../src/cli/terminal/terminal.js";
import { Random } from "../src/math/random.js";
import { packageRoot } from "../src/package-root.js";
import { openResources } from "../src/resources/open.js";
import { measureCommand } from "./measured-command.js";
import { scratch, writePosts } from "./post-files.js";

const { load, train }: typeof import("../src/index.js") = await import(new URL("dist/index.js", packageRoot).href);
const airline = new Random(1).shuffle([...(await openResources().corpus("corpora/airline"))]);
const [bundled, trained] = [await load(), await train(airline.slice(0, 2000))];
const [input, trainedFile] = [await writePosts(Number(process.argv[3] ?? 100_000)), join(scratch, "trained.senttwi")];
await trained.save(trainedFile);

/** The sides take turns, and the least of each counts, since other work on the machine can only add. */
function ratios(sides: Record<string, () => number>, rounds: number): string[][] {
  const all = Array.from({ length: rounds }, () => Object.values(sides).map((seconds) => seconds()));
  const least = all[0].map((_, side) => Math.min(...all.map((round) => round[side])));
  return Object.keys(sides).map((name, side) => [name, least[side].toFixed(3), (least[side] / least[0]).toFixed(2)]);
}

const unseen = airline.slice(2000).map(({ text }) => text);
const library = (model: typeof bundled) => (): number => {
  const start = process.cpuUsage();
  model.classifyMany(unseen);
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
};
const command =
  (model: string, ...options: string[]) =>
  (): number =>
    measureCommand(["classify", input, "--model", model, "--jobs", "1", "--out", join(scratch, "out.csv"), ...options])
      .cpuSeconds;

console.log(
  table([
    ["", "CPU seconds", "times the bundled model"],
    ...ratios({ classifyMany: library(bundled), "  with a trained model": library(trained) }, 15),
    ...ratios(
      {
        "senttwi classify": command("bundled"),
        "  with a trained model": command(trainedFile),
        "  --target": command("bundled", "--target", "tomorrow"),
        "  --sentences": command("bundled", "--sentences"),
        "  --explain": command("bundled", "--explain"),
      },
      2,
    ),
  ]),
);
