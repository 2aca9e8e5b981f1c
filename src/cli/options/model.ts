import { Option } from "commander";
import { quote, UsageError } from "../../errors.js";
import { load } from "../../library/library.js";
import type { AsyncModel } from "../../model/async-model.js";
import type { OwnWords } from "../../model/own-words.js";
import { collect } from "./options.js";

/** The options that say which model a command runs. */
export interface ModelOptions {
  readonly model?: string;
  readonly words?: readonly string[];
}

export const modelOption = (help = "a model file (default: the bundled model)"): Option =>
  new Option("--model <file>", help);

/** Every command that runs a model gets it here. */
export async function openModel({ model, words }: ModelOptions): Promise<AsyncModel> {
  return load(model === "bundled" ? undefined : model, { words: await readOwnWords(words) });
}

export const wordsOption = (): Option =>
  new Option(
    "--words <word=polarity|file>",
    "your own words, as sick=positive or a lexicon file; may be repeated",
  ).argParser(collect);

/** The words that `--words` gives. */
export async function readOwnWords(values: readonly string[] = []): Promise<OwnWords> {
  const entries: [string, string | number][] = [];
  for (const value of values) {
    const [, word, polarity] = /^(.+)=([^=]*)$/.exec(value) ?? [];
    if (word !== undefined) {
      entries.push([word, polarity]);
    } else if (/[./\\]/.test(value)) {
      const { terms, scores } = await (await import("../../resources/open.js")).openResources().lexiconFile(value);
      terms.forEach((term, index) => entries.push([term, Math.sign(scores[index])]));
    } else {
      throw new UsageError(`--words ${quote(value)} is neither word=polarity, as in sick=positive, nor a file.`);
    }
  }
  return Object.fromEntries(entries);
}

/** The files that these options read, which no output may overwrite. */
export function modelFiles({ model, words = [] }: ModelOptions): (string | undefined)[] {
  return [model, ...words.filter((value) => !value.includes("="))];
}
