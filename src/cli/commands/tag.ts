import { pipeline } from "node:stream/promises";
import { Command } from "commander";
import { openResources } from "../../resources/open.js";
import { type ConlluWord, conlluBlock } from "../../syntax/conllu.js";
import { loadTagger, type Tagger, tagDocument, tagWords } from "../../syntax/tagger.js";
import { Document } from "../../text/document.js";
import { addInputOptions, type InputOptions, readPosts } from "../input.js";
import { examples, resourcesOption } from "../options.js";
import { withProgress } from "../progress.js";
import { printable } from "../terminal.js";

interface Options extends InputOptions {
  readonly tokenized?: boolean;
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

async function tag(files: readonly string[], options: Options): Promise<void> {
  const tagger = await loadTagger(openResources(options.resources));
  const analyse = options.tokenized ? tagTokenized : tagText;
  await withProgress(async (progress) => {
    async function* blocks(): AsyncIterable<string> {
      let count = 0;
      for await (const posts of readPosts(files, {
        ...(options.tokenized && { from: "lines" }),
        ...options,
        times: false,
      })) {
        const lines = posts.flatMap(({ id, text }) => conlluBlock(id, text, analyse(tagger, text)));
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
    .argument("[files...]", "files of posts (default: standard input)")
    .option("--tokenized", "one post a line, split at spaces")
    .addOption(resourcesOption()),
)
  .addHelpText(
    "after",
    examples("senttwi tag posts.csv > posts.conllu", 'echo "omg this is sooo good :)" | senttwi tag --tokenized'),
  )
  .action(tag);
