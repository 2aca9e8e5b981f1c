// The command's CPU time on one thread: beside the library, and with each option beside plain `classify`.
import { once } from "node:events";
import { type Driver, measureCommand, measureNode } from "../measured-command.js";
import { scratchPath, writeTexts } from "../post-files.js";
import { cpuSeconds } from "../transformers/cpu.js";
import { built, otherKinds, take, trainedFile, tweets } from "./inputs.js";
import { leastOf, type Part, posts } from "./part.js";

const [csv, workbook, page] = ["out.csv", "out.xlsx", "report.html"].map(scratchPath);
const bundled = await built.load();

const command = (args: readonly string[], drive?: Driver) => async (): Promise<number> =>
  (await measureCommand([...args, "--jobs", "1"], drive)).cpuSeconds;
const classify = (file: string, { model = "bundled", out = csv, more = [] as string[] } = {}) =>
  command(["classify", file, "--model", model, "--out", out, ...more]);

/** In lists of 1,000, as strings that were just read. */
function library(texts: readonly string[]): () => Promise<number> {
  const lists = Array.from({ length: Math.ceil(texts.length / 1000) }, (_, at): string[] =>
    JSON.parse(JSON.stringify(texts.slice(1000 * at, 1000 * (at + 1)))),
  );
  return () => cpuSeconds(async () => lists.forEach((list) => bundled.classifyMany(list)));
}

/** As the Spark job does, it sends 10,000 posts and waits for all their results. */
const asSpark =
  (texts: readonly string[]): Driver =>
  async ({ stdin, stdout }) => {
    let lines = 0;
    stdout.on("data", (chunk: Buffer) => {
      for (let at = chunk.indexOf(10); at >= 0; at = chunk.indexOf(10, at + 1)) lines++;
    });
    for (let sent = 0; sent < texts.length; ) {
      const batch = texts.slice(sent, (sent = Math.min(sent + 10_000, texts.length)));
      stdin.write(batch.map((text) => `${JSON.stringify({ text })}\n`).join(""));
      // oxlint-disable-next-line no-unmodified-loop-condition -- the listener above counts them
      while (lines < sent) await once(stdout, "data");
    }
  };

const topics = "mask vaccine school lockdown hospital test market government family work".split(" ");

export const part: Part = async function* (sized) {
  const ten = await writeTexts(tweets.slice(0, 10));
  const models = Object.entries({
    "the bundled model": "bundled",
    "a trained model": trainedFile,
    "the deep model": "deep",
  });
  const [bare, ...starts] = await leastOf(
    sized(5),
    async () => (await measureNode(["-e", ""])).cpuSeconds,
    ...models.map(([, model]) => classify(ten, { model })),
  );
  for (const [at, [name]] of models.entries()) {
    yield { what: `10 posts, ${name}`, value: starts[at] / bare, unit: "times the CPU time of Node's own start" };
  }

  const unit = "times the CPU time of `classifyMany`, after the start";
  const million = take(tweets, sized(1_000_000));
  const pipe = command(["classify", "--model", "bundled", "--from", "jsonl", "--to", "jsonl"], asSpark(million));
  const [alone, whole] = await leastOf(2, library(million), classify(await writeTexts(million)));
  yield { what: `CSV to CSV, ${posts(million.length)}`, value: (whole - starts[0]) / alone, unit, most: 2 };
  yield { what: "the same", value: (1e6 * (whole - starts[0])) / million.length, unit: "CPU µs a post" };
  yield { what: "the same posts through Spark's pipe", value: ((await pipe()) - starts[0]) / alone, unit };
  for (const [kind, all] of Object.entries(otherKinds)) {
    const texts = take(all, sized(kind === "long reviews" ? 50_000 : 200_000));
    const [own, through] = await leastOf(1, library(texts), classify(await writeTexts(texts)));
    yield { what: `CSV to CSV, ${kind}`, value: (through - starts[0]) / own, unit };
  }

  const count = sized(100_000);
  const file = await writeTexts(take(tweets, count));
  const report = (topicCount: number): (() => Promise<number>) => {
    const named = Array.from({ length: topicCount }, (_, at) => ["--topic", topics[at] ?? `thing${at},things${at}`]);
    return command(["report", file, "--model", "bundled", "--out", page, ...named.flat()]);
  };
  const [plain] = await leastOf(3, classify(file));
  let seconds = 0;
  for (const [what, most, run] of [
    ["a trained model", 2, classify(file, { model: trainedFile })],
    ["`--target`", 1.5, classify(file, { more: ["--target", "people"] })],
    ["`--sentences`", 2, classify(file, { more: ["--sentences"] })],
    ["`--explain`", 8, classify(file, { more: ["--explain"] })],
    ["to Parquet", undefined, classify(file, { out: scratchPath("out.parquet") })],
    ["to xlsx", 2.5, classify(file, { out: workbook })],
    ["from that xlsx", 2.5, classify(workbook)],
    ["`report`", 4, report(0)],
    ["`report` with ten topics", 5, report(10)],
  ] as const) {
    seconds = await run();
    yield {
      what: `${what}, ${posts(count)}`,
      value: seconds / plain,
      unit: "times the CPU time of plain `classify`",
      most,
    };
  }
  yield {
    what: "`report` with a hundred topics",
    value: (await report(100)()) / seconds,
    unit: "times the CPU time with ten",
    most: 2,
  };
};
