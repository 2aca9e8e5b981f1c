import { pipeline } from "node:stream/promises";
import { Command } from "commander";
import { openResources } from "../../resources/open.js";
import type { Resources } from "../../resources/types.js";
import { loadAnalyser, loadParser } from "../../syntax/analyser.js";
import { type ConlluWord, conlluBlock } from "../../syntax/conllu.js";
import { parseTokens } from "../../syntax/parser/parse-tokens.js";
import { wholeToken } from "../../syntax/tagger/tag-features.js";
import { loadTagger, type Tagger, tagDocument, tagWords } from "../../syntax/tagger/tagger.js";
import { Document } from "../../text/document.js";
import type { Progress } from "../../work.js";
import { addInputOptions, type InputOptions, readPosts } from "../input.js";
import { examples, filesArgument, resourcesOption } from "../options/options.js";
import { withProgress } from "../terminal/progress.js";
import { printable } from "../terminal/terminal.js";

interface Options extends InputOptions {
  readonly tokenized?: boolean;
  readonly parse?: boolean;
  readonly resources?: string;
}

const confidence = (probability: number): string => `Confidence=${probability.toFixed(4)}`;

function tagText(tagger: Tagger, text: string): ConlluWord[] {
  const document = new Document(text);
  const { tags, confidences } = tagDocument(tagger, document);
  return document.tokens.map(({ start, end }, index) => ({
    form: text.slice(start, end),
    xpos: tags[index],
    misc: [confidence(confidences[index]), ...(document.tokens[index + 1]?.start === end ? ["SpaceAfter=No"] : [])],
  }));
}

function tagTokenized(tagger: Tagger, text: string): ConlluWord[] {
  const words = text.match(/[^ \t\r\n]+/g) ?? [];
  const { tags, confidences } = tagWords(tagger, words);
  return words.map((form, index) => ({ form, xpos: tags[index], misc: [confidence(confidences[index])] }));
}

/** Gives the function that adds each word's lemma, universal tag, head and relation, and its true case if it differs. */
async function loadParsing(resources: Resources, progress: Progress): Promise<(words: ConlluWord[]) => ConlluWord[]> {
  const [analyser, parser] = [await loadAnalyser(resources), await loadParser(resources, progress)];
  return (words) => {
    const tokens = words.map(({ form }) => wholeToken(form).text);
    return parseTokens(analyser, parser, tokens).map(({ truecased, lemma, tag: upos, head, relation }, index) => {
      const { misc = [], ...word } = words[index];
      const recased = truecased === tokens[index] ? [] : [`Truecase=${truecased}`];
      return { ...word, lemma, upos, head: head + 1, relation, misc: [...misc, ...recased] };
    });
  };
}

async function tag(files: readonly string[], options: Options): Promise<void> {
  const resources = openResources(options.resources);
  const tagger = await loadTagger(resources);
  const analyse = options.tokenized ? tagTokenized : tagText;
  await withProgress(async (progress) => {
    const parse = options.parse ? await loadParsing(resources, progress) : (words: ConlluWord[]) => words;
    async function* blocks(): AsyncIterable<string> {
      let count = 0;
      for await (const posts of readPosts(files, {
        ...(options.tokenized && { from: "lines" }),
        ...options,
        times: false,
      })) {
        const lines = posts.flatMap(({ id, text }) => conlluBlock(id, text, parse(analyse(tagger, text))));
        yield lines.map((fields) => `${fields.map(printable).join("\t")}\n`).join("");
        count += posts.length;
        if (!process.stdout.isTTY) progress("Tagging", count, Number.POSITIVE_INFINITY);
      }
    }
    await pipeline(blocks, process.stdout, { end: false });
  });
}

export const command: Command = addInputOptions(
  new Command("tag")
    .description("write each post as CoNLL-U, with its words' ARK tags in XPOS and their confidences in MISC")
    .addArgument(filesArgument())
    .option("--tokenized", "one post a line, split at spaces")
    .option("--parse", "add lemmas, universal tags and dependencies; the parser is trained on first use")
    .addOption(resourcesOption()),
)
  .addHelpText(
    "after",
    examples(
      "senttwi tag posts.csv > posts.conllu",
      "senttwi tag posts.csv --parse",
      'echo "omg this is sooo good :)" | senttwi tag --tokenized',
    ),
  )
  .action(tag);
