import { unzipSync } from "fflate";
import { quote, SenttwiError } from "../errors.js";
import type { ReadOptions } from "../io/format.js";
import { readAllPosts } from "../io/read.js";
import { polarityLabels } from "../labels.js";
import { forEachRow, numberIn } from "./lines.js";
import type { LabelledText } from "./types.js";

type ReadCorpus = (path: string, bytes: Buffer) => LabelledText[] | Promise<LabelledText[]>;

/** `labelOf` gives nothing for a row that is to be left out. */
function table(options: ReadOptions, labelOf = (label: string): string | undefined => label): ReadCorpus {
  return async (path) =>
    (await readAllPosts(path, { ...options, labels: "gold", times: false })).flatMap((post) => {
      const label = post.label && labelOf(post.label);
      // A row's number is no id: two files would share it.
      return label ? { ...(post.layout.id >= 0 && { id: post.id }), text: post.text, label } : [];
    });
}

/** Class 0 is "ambiguous". */
function goEmotionsLabel(cell: string): string | undefined {
  const classes = new Set(cell.split(","));
  return classes.size === 1 ? polarityLabels[Number([...classes][0]) - 1] : undefined;
}

/** The splits overlap, so each description counts once. Without a majority for a number of stars, it is left out. */
const cebab: ReadCorpus = (_path, bytes) => {
  const files = unzipSync(bytes, { filter: ({ name }) => /^CEBaB[^/]*\/\w+\.json$/.test(name) });
  const labels = new Map<string, string>();
  for (const name of Object.keys(files).toSorted()) {
    for (const { description, review_majority: stars } of JSON.parse(new TextDecoder().decode(files[name]))) {
      const label = polarityLabels[Math.sign(Number(stars) - 3) + 1];
      if (stars && label && !labels.has(description)) labels.set(description, label);
    }
  }
  return Array.from(labels, ([text, label]) => ({ text, label }));
};

/** The ratings are means on a scale of whole numbers from -4 to 4: those that round to 0 are neutral. */
const vaderTweets: ReadCorpus = (_path, bytes) => {
  const posts: LabelledText[] = [];
  forEachRow(String(bytes), ([, cell, ...text]) => {
    const rating = numberIn(cell);
    posts.push({ text: text.join("\t"), label: polarityLabels[Math.abs(rating) < 0.5 ? 1 : Math.sign(rating) + 1] });
  });
  return posts;
};

const readers: Record<string, ReadCorpus> = {
  "semeval/": table({ from: "semeval" }),
  "corpora/airline": table({ labelColumn: "airline_sentiment" }),
  "corpora/kaggle": table({ textColumn: "text", labelColumn: "sentiment" }),
  "corpora/goemotions": table(
    { from: "tsv", header: false, textColumn: "1", labelColumn: "2", idColumn: "3" },
    goEmotionsLabel,
  ),
  "corpora/dynasent": table({ textColumn: "sentence", labelColumn: "gold_label" }),
  "corpora/cebab": cebab,
  "corpora/vader-tweets": vaderTweets,
};

export async function readCorpus(name: string, path: string, bytes: Buffer): Promise<LabelledText[]> {
  const prefix = Object.keys(readers).find((candidate) => name.startsWith(candidate));
  if (prefix === undefined) throw new SenttwiError(`${quote(name)} is not a corpus of labelled posts.`);
  return readers[prefix](path, bytes);
}
