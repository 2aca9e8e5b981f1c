import { Command } from "commander";
import { refuseUnwritable } from "../../io/bytes/write-whole.js";
import { distil } from "../../library/library.js";
import type { AsyncModel } from "../../model/async-model.js";
import { addInputOptions, type InputOptions, readPosts, refuseOverwritingInput } from "../input.js";
import { refuseLosingLabels } from "../keep-labels.js";
import {
  addConfigurationOptions,
  type ConfigurationOptions,
  parseSettings,
  readConfiguration,
} from "../options/configuration.js";
import { addTransformerOptions, type ModelOptions, modelKinds, modelOption, openOneModel } from "../options/model.js";
import { examples, filesArgument, jobsOption, jsonOption, resourcesOption, seedOption } from "../options/options.js";
import { readSavedScores, saveScores, scoresPath } from "../saved-scores.js";
import { describeDistillation } from "../terminal/distillation.js";
import { withProgress } from "../terminal/progress.js";
import { note, printJson } from "../terminal/terminal.js";

interface Options extends InputOptions, ConfigurationOptions, ModelOptions {
  readonly teacher: string;
  readonly out: string;
  readonly seed: number;
  readonly resources?: string;
  readonly json?: boolean;
}

/** Posts a second, over some 300 of the texts, again and again for half a second. */
async function speedOf(model: AsyncModel, texts: readonly string[]): Promise<number> {
  const step = Math.ceil(texts.length / 300);
  const sample = [...new Set(texts.filter((_, row) => row % step === 0))];
  const start = performance.now();
  let count = 0;
  while (performance.now() - start < 500) count += (await model.classifyAsync(sample)).length;
  return Math.ceil((1000 * count) / (performance.now() - start));
}

async function run(files: readonly string[], options: Options): Promise<void> {
  const { out, model, seed, jobs, resources } = options;
  const [config, set] = [
    options.config && (await readConfiguration({ config: options.config })),
    parseSettings(options.set),
  ];
  refuseOverwritingInput(out, [...files, options.teacher, model, options.config]);
  await refuseUnwritable(out);
  await refuseLosingLabels(out);
  const texts: string[] = [];
  for await (const posts of readPosts(files, { ...options, times: false }))
    for (const { text } of posts) texts.push(text);
  const teacher = await openOneModel(options.teacher, options);
  const scoresFile = scoresPath(out, teacher);
  const saved = await readSavedScores(scoresFile);
  const posts = texts.map((text) => ({ text, scores: saved.get(text) }));
  const reused = posts.filter(({ scores }) => scores).length;
  if (reused > 0) note(`${reused} of ${posts.length} posts have their scores in ${scoresFile} already.`);

  const onScores = saveScores.bind(undefined, scoresFile);
  const student = await withProgress((onProgress) =>
    distil(posts, { teacher, config, set, model, seed, jobs, resources, onScores, onProgress }),
  );
  await student.save(out);

  const { labels, card } = student;
  const postsPerSecond = { teacher: await speedOf(teacher, texts), student: await speedOf(student, texts) };
  if (options.json) {
    return printJson({ count: posts.length, reused, labels, ...card.distillation, postsPerSecond, scoresFile });
  }
  const [slow, fast] = Object.values(postsPerSecond).map((speed) => speed.toLocaleString("en"));
  note(`Wrote ${out} (${(student.toBytes().length / 1e6).toFixed(1)} MB). The teacher's scores stay in ${scoresFile}.`);
  note(card.distillation ? describeDistillation(card.distillation) : "There are too few posts to hold any out.");
  note(`It labels ${fast} posts a second, and the teacher ${slow}.`);
}

export const command: Command = new Command("distil")
  .description("teach a small, fast model what a large one says about your posts")
  .addArgument(filesArgument("posts, which need no labels"))
  .requiredOption("--teacher <model>", modelKinds)
  .requiredOption("--out <file>", "the model file to write; the teacher's scores are kept beside it")
  .addOption(modelOption("the model to start from (default: the bundled model)"))
  .addOption(seedOption())
  .addOption(jobsOption())
  .addOption(resourcesOption())
  .addOption(jsonOption())
  .addHelpText(
    "after",
    examples(
      "senttwi distil posts.csv --teacher hf:Xenova/twitter-roberta-base-sentiment-latest --out mine.senttwi",
      "senttwi distil posts.jsonl --teacher exported-folder --out mine.senttwi",
    ),
  )
  .action(run);

addInputOptions(addTransformerOptions(addConfigurationOptions(command)));
