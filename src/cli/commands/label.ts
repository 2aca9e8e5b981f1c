import { basename, format, parse, resolve } from "node:path";
import { Command, InvalidArgumentError } from "commander";
import { SenttwiError, UsageError } from "../../errors.js";
import { versionOf } from "../../io/bytes/write-whole.js";
import { assistantOn } from "../../labelling/assistant.js";
import { drawOrder } from "../../labelling/draw.js";
import { LabelList } from "../../labelling/label-list.js";
import { LabelsFile } from "../../labelling/labels-file.js";
import { PostSupply } from "../../labelling/post-supply.js";
import { longestLabel } from "../../labelling/protocol.js";
import { Session } from "../../labelling/session.js";
import { nameLabels } from "../../labels.js";
import { loadForRefits } from "../../library/refits.js";
import { withWorkers } from "../../node/threads/pool.js";
import { addInputOptions, type InputOptions, readPosts, refuseOverwritingInput } from "../input.js";
import { refuseLosingLabels } from "../keep-labels.js";
import { ownBaseOption } from "../options/base.js";
import { modelOption, modelTitle } from "../options/model.js";
import { examples, filesArgument, seedOption } from "../options/options.js";
import { portOption, serveUntilStopped } from "../serving.js";
import { note } from "../terminal/terminal.js";

interface Options extends Omit<InputOptions, "labels"> {
  readonly out: string;
  readonly labels?: readonly string[];
  readonly model?: string;
  readonly base?: string;
  readonly save?: string;
  readonly port: number;
  readonly seed: number;
}

function parseLabels(value: string, earlier: readonly string[] = []): string[] {
  const labels = value
    .split(",")
    .map((label) => label.trim())
    .filter(Boolean);
  if (labels.length > 0 && labels.every((label) => label.length <= longestLabel)) return [...earlier, ...labels];
  throw new InvalidArgumentError(`Give labels of up to ${longestLabel} characters, such as praise,complaint,question.`);
}

async function label(files: readonly string[], options: Options): Promise<void> {
  const [model, base] = [options.model, options.base].map((name) => (name === "bundled" ? undefined : name));
  const { out, seed, save: modelPath = format({ ...parse(out), base: undefined, ext: ".senttwi" }) } = options;
  if (out === "-") throw new UsageError("--out takes a file, from which the work can go on later.");
  refuseOverwritingInput(out, [...files, model]);
  if ([...files, out, model].some((path) => path !== undefined && resolve(path) === resolve(modelPath))) {
    throw new UsageError(`To save the model would overwrite ${modelPath}.\nName another file with --save.`);
  }
  await refuseLosingLabels(modelPath);
  const { model: start, isDeep } = await loadForRefits(model ?? base);

  const paths = files.filter((path) => path !== "-");
  const inputs = new Map(await Promise.all(paths.map(async (path) => [path, await versionOf(path)] as const)));
  const supply = new PostSupply(
    await drawOrder(readPosts(files, { ...options, labels: undefined, times: false }), seed),
  );
  const input = paths.map((path) => basename(path)).join(", ") || "standard input";
  if (supply.size === 0) throw new SenttwiError(`${input}: there are no posts to label.`);

  const labels = await LabelList.beside(out, options.labels && [...new Set(nameLabels(options.labels).values())]);
  const file = await LabelsFile.open(out, labels.names, (rows) => supply.link(rows));
  const used = file.entries.map((entry) => entry.label).filter(Boolean);
  const suitsModel = used.length === 0 || used.some((name) => start.labels.includes(name));
  if (labels.names.length === 0 && suitsModel) labels.add(start.labels);

  const { createLabellingApp } = await import("../../labelling/app.js");
  await withWorkers(1, async (thread) => {
    const candidates = supply.division.candidates.map(({ text }) => text);
    const assistant = assistantOn(thread, { candidates, model, base, seed });
    const session = new Session({
      supply,
      file,
      assistant,
      isDeep,
      labels,
      inputs,
      modelPath,
      names: { input, base: modelTitle({ model: model ?? base }) },
    });
    const app = await createLabellingApp(session, (error) => note(`senttwi: ${error.stack}`));
    note(
      `${supply.size} posts without repeats and empty ones, and ${used.length} labels in ${out}. Open this address in a browser; Ctrl-C stops.`,
    );
    await serveUntilStopped(app, "127.0.0.1", options.port);
  });
}

export const command: Command = addInputOptions(
  new Command("label")
    .description("label posts on a page that learns as you go, and save a model of your own")
    .addArgument(filesArgument())
    .requiredOption("--out <file>", "the labels file; if it exists, the work goes on from it")
    .option("--labels <a,b,c>", "the labels to offer (default: the model's)", parseLabels)
    .addOption(modelOption("the model to start from (default: the bundled model)"))
    .addOption(ownBaseOption("what reads the posts; deep learns topics from fewer labels, and searches by meaning"))
    .option("--save <file>", "where the page saves the model (default: beside the labels, as .senttwi)")
    .addOption(portOption(8081))
    .addOption(seedOption()),
)
  .addHelpText(
    "after",
    examples(
      "senttwi label posts.csv --out labels.csv",
      "senttwi label tickets.csv --out labels.csv --labels praise,complaint,question",
      "senttwi label posts.csv --out topics.csv --labels delay,luggage,other --base deep",
    ),
  )
  .action(label);
