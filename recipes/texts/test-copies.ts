import { readFileSync } from "node:fs";
import { manifest } from "../../src/resources/manifest.js";
import type { Resources } from "../../src/resources/types.js";
import { checkOf, hashOf } from "../../src/text/word-hash.js";
import { targetCorpus } from "./targets.js";

const testCorpora = [
  "semeval/2017test",
  "corpora/airline",
  "corpora/kaggle-tse-test",
  "corpora/vader-tweets",
  "corpora/goemotions-dev",
  "corpora/dynasent-r1-test",
  "corpora/dynasent-r2-test",
];
const testTargets = ["dong-test.raw", "laptops-test.seg", "mams-test.xml", "newsmtsc-test.jsonl", "tsa-md-dev.json"];
const testLists = manifest.map(({ file }) => file).filter((file) => /^umsab.*_text|^emotions.*-test/.test(file));

/** The same for texts that differ only in case, spaces, signs, handles and links; "" for one without a letter. */
export function fingerprint(text: string): string {
  const letters = text.toLowerCase().replace(/^rt |@\w+|\bhttp\S*|&\w+;|\P{L}/gu, "");
  return letters && `${hashOf(letters).toString(36)}${checkOf(letters).toString(36)}`;
}

/** Gives a test of whether a text is a copy of a post that the model is scored on. */
export async function testCopies(resources: Resources): Promise<(text: string) => boolean> {
  const posts = (await Promise.all(testCorpora.map((name) => resources.corpus(name)))).flat();
  const sentences = (await Promise.all(testTargets.map((file) => targetCorpus(resources, `targets/${file}`)))).flat();
  const lists = await Promise.all(testLists.map((file) => resources.text(file)));
  // The text is the last cell of a line.
  const lines = lists.flatMap((list) => list.split("\n").map((line) => ({ text: line.slice(line.indexOf("\t") + 1) })));
  // The cases of behaviour are no resource, so their fingerprints are listed. A data test checks that none is missing.
  const cases = readFileSync(new URL("case-fingerprints.txt", import.meta.url), "utf8").split("\n");
  const known = new Set([...[...posts, ...sentences, ...lines].map(({ text }) => fingerprint(text)), ...cases]);
  known.delete("");
  return (text) => known.has(fingerprint(text));
}
