// Every feature through every interface, as one Markdown table. It needs the resources and two idle cores, and fails if
// a figure misses its reach. `npm run bench speed server` runs one part, and `… server 0.1` a tenth of its posts.
import { print } from "../src/cli/terminal/terminal.js";
import type { Figure, Part } from "./speed/part.js";

const parts: Record<string, () => Promise<{ part: Part }>> = {
  library: () => import("./speed/library.js"),
  command: () => import("./speed/command.js"),
  threads: () => import("./speed/threads.js"),
  server: () => import("./speed/server.js"),
  labelling: () => import("./speed/labelling.js"),
  memory: () => import("./speed/memory.js"),
  growth: () => import("./speed/growth.js"),
};

const [wanted = "all", scale = "1"] = process.argv.slice(3);
if (!(wanted === "all" || Object.hasOwn(parts, wanted)) || !(Number(scale) > 0)) {
  console.error(`Give one of all, ${Object.keys(parts).join(", ")}; and then, if you like, a share of the posts.`);
  process.exit(2);
}

function cellsOf({ what, value, unit, least, most }: Figure): string[] {
  const isMet = value >= (least ?? 0) && value <= (most ?? Number.POSITIVE_INFINITY);
  if (!isMet) process.exitCode = 1;
  const reach = least === undefined ? most !== undefined && `at most ${most}` : `at least ${least}`;
  const shown = value.toFixed(Number.isInteger(value) || value >= 100 ? 0 : value >= 10 ? 1 : 2);
  return [what, shown, unit, reach ? `${reach}: ${isMet ? "met" : "**missed**"}` : ""];
}

const printRow = (cells: readonly string[]): void => print(`| ${cells.join(" | ")} |`);

printRow(["part", "what", "figure", "is", "reach"]);
printRow(["---", "---", "--:", "---", "---"]);
for (const name of wanted === "all" ? Object.keys(parts) : [wanted]) {
  const { part } = await parts[name]();
  for await (const figure of part((size) => Math.ceil(size * Number(scale)))) printRow([name, ...cellsOf(figure)]);
}
