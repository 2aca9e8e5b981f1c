import { Option } from "commander";
import { quote, UsageError } from "../../errors.js";
import type { OwnWords } from "../../neural/runtime/own-words.js";
import { collect } from "./options.js";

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

/** The files among the values of `--words`. */
export const wordFiles = (values: readonly string[] = []): string[] => values.filter((value) => !value.includes("="));
