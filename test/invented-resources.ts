import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { onTestFinished, vi } from "vitest";
import { scratchFolder } from "./command.js";

const tagged = [
  "the/D dog/N can/V run/V ./,",
  "a/D can/N fell/V ./,",
  "the/D can/N is/V good/A :)/E",
  "i/O can/V see/V the/D cat/N http://example.com/a/U",
  "@ann/@ you/O can/V run/V !/,",
  "wow/! a/D bad/A cat/N #fail/# :(/E",
];
const conll = tagged.map((post) => `${post.replace(/\/(.)(?: |$)/g, "\t$1\n")}\n`).join("");

// A word, its lemma, its tag, its head and its relation.
const trees = [
  "The the DET 2 det,dogs dog NOUN 4 nsubj,do do AUX 4 aux,run run VERB 0 root,. . PUNCT 4 punct",
  "I i PRON 4 nsubj,do do AUX 4 aux,n't not PART 4 advmod,see see VERB 0 root,Rome rome PROPN 4 obj,now now ADV 4 advmod",
];
const line = (word, index) => {
  const [form, lemma, tag, head, relation] = word.split(" ");
  return `${[index + 1, form, lemma, tag, "_", "_", head, relation, "_", "_"].join("\t")}\n`;
};
const treebank = trees
  .map((tree) => `${tree.split(",").map(line).join("")}\n`)
  .join("")
  .repeat(4);

/** Tiny files in the layouts of the real ones. */
export const inventedFiles = {
  "pos/oct27.conll": conll.repeat(10),
  "clusters/50mpaths2.tsv.gz": Object.entries({
    "000": "the a",
    "0010": "dog cat horse",
    "0011": "run see fell",
    "0100": "good great love",
    "0101": "bad awful",
    "10": "<@MENTION>",
    "11": "<URL-t.co>",
  })
    .flatMap(([path, words]) => words.split(" ").map((word) => `${path}\t${word}\t40\n`))
    .join(""),
  "vectors/frequent-words.txt.gz": "3 2\ngood 3 4\nbad -0.3 0.4\ndog 1e1 0\n",
  "lexicons/afinn-165.tsv": "good\t3\nlove\t4\nbad\t-2\nawful\t-4\nmeh\t0\nno fun\t-3\nfun\t2\n#fail\t-1\n:)\t2\n",
  "lexicons/sentistrength.tsv": "beaut*\t3\tsource\nbeautician\t-1\nbe*\t1\n",
  "lexicons/vader.tsv": "good 1.9,bad -2.5,no -1.2,joy 2.8,tears -0.9,doubt -1.5,kind 2.4,yeah 1.2,:) 2.0"
    .replaceAll(" ", "\t")
    .replaceAll(",", "\n"),
  "lexicons/vader-emoji-names.tsv": "😂\tface with tears of joy\n",
  "lexicons/bing-liu.tsv.gz": "good\tpositive\nawful\tnegative\n",
  ...Object.fromEntries(["tweebank-train", "ewt-dev", "ewt-test"].map((name) => [`treebank/${name}.conllu`, treebank])),
};

export function writeResources(folder, files) {
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), file.endsWith(".gz") ? gzipSync(content) : content);
  }
}

/** A folder of invented resources and an empty cache, which the environment names until the test ends. */
export function inventedResources(files = inventedFiles) {
  const [folder, cache] = [scratchFolder(), scratchFolder()];
  writeResources(folder, files);
  vi.stubEnv("SENTTWI_RESOURCES", folder);
  vi.stubEnv("SENTTWI_CACHE", cache);
  onTestFinished(() => void vi.unstubAllEnvs());
  return { folder, cache };
}
