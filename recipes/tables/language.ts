// Makes src/language/weights.json, which tells other languages from English.
import { writeFileSync } from "node:fs";
import { percent, print } from "../../src/cli/terminal/terminal.js";
import { mostOfWord, slotBits, weightsInLogit } from "../../src/language/other-language.js";
import { Random } from "../../src/math/random.js";
import { openResources } from "../../src/resources/open.js";
import { Scanner } from "../../src/text/scanner.js";
import { TextModule } from "../../src/text/text-module.js";
import { goldCorpora } from "../texts/gold.js";
import { modelLabelled } from "../texts/model-labelled.js";
import { latinHindi, poolFiles, poolPosts } from "../texts/pool.js";
import { testCopies } from "../texts/test-copies.js";

const random = new Random(1);
const rate = 0.12;
const module = new TextModule();
const scanner = new Scanner(module, undefined);

function evidenceOf(text: string): number {
  scanner.scanAll([text], false);
  return module.exports.foreignEvidence(0);
}

/** From now on `evidenceOf` uses these. */
const useWeights = (weights: Int8Array): void => module.exports.useLanguageWeights(4 * module.store(weights), false);

/** A few words in a row, so that each has to speak for itself. */
function excerpt(text: string): string {
  const [words, length] = [text.split(" "), random.pick([1, 2, 2, 3, 3, 4, 6])];
  const start = random.below(Math.max(1, words.length - length + 1));
  const some = words.slice(start, start + length).join(" ");
  // Many type without accents.
  return random.below(5) === 0 ? some.normalize("NFD").replace(/\p{M}/gu, "") : some;
}

/** A post with its vowels and its consonants shuffled. It stands for the languages that the pool lacks. */
function enciphered(text: string): string {
  const kinds = ["aeiou", "bdghjklmnprstv"];
  const [from, to] = [kinds.join(""), kinds.flatMap((letters) => random.shuffle(letters.split("")))];
  return text.replace(/\bhttp\b|@user|[a-z]/g, (letter) => (letter.length === 1 && to[from.indexOf(letter)]) || letter);
}

/** Logistic regression by AdaGrad, on as many English excerpts as others. Each list of posts is drawn from alike. */
function fit(sides: readonly (readonly (readonly string[])[])[], steps: number): Int8Array {
  const [weights, squares] = [new Float32Array(2 ** slotBits), new Float32Array(2 ** slotBits).fill(0.3)];
  module.exports.useLanguageWeights(0, true);
  const wordSlots = module.exports.wordSlots.value;
  for (let step = 0; step < steps; step++) {
    const words: { slots: Uint16Array; slope: number }[] = [];
    let logit = 0;
    module.hearWord = (count, share) => {
      const slots = module.codeUnits(wordSlots, count).slice();
      const sum = slots.reduce((total, slot) => total + weights[slot], 0);
      const damping = 1 / Math.sqrt(1 + (sum / mostOfWord) ** 2);
      logit += share * sum * damping;
      words.push({ slots, slope: share * damping ** 3 });
    };
    evidenceOf(excerpt(random.pick(random.pick(sides[step % 2]))));
    const error = (step % 2) - 1 / (1 + Math.exp(-logit));
    for (const { slots, slope } of words) {
      for (const slot of slots)
        weights[slot] += (rate * error * slope) / Math.sqrt((squares[slot] += (error * slope) ** 2));
    }
  }
  return Int8Array.from(weights, (weight) => Math.max(-127, Math.min(127, Math.round(weightsInLogit * weight))));
}

const resources = openResources();
const isTestCopy = await testCopies(resources);
const [gold, labelled] = [await goldCorpora(resources, isTestCopy), await modelLabelled(resources, isTestCopy)];
const textsOf = (examples: readonly { text: string }[]): string[] => examples.map(({ text }) => text);
const heldOut = new Set(Object.values(labelled).flatMap((set) => textsOf(set.heldOut)));
const usable = (texts: readonly string[]): string[] =>
  texts.slice(0, 30_000).filter((text) => !heldOut.has(text) && !isTestCopy(text));
const postsOf = (names: readonly string[]): Promise<string[][]> =>
  Promise.all(names.map(async (name) => usable(await poolPosts(resources, name))));
const isLatin = (text: string): boolean => !/[^\P{L}\p{sc=Latin}]/u.test(text);

const english = [
  ...(await postsOf(poolFiles("english"))),
  ...[gold.semeval, gold.semeval, gold.kaggle, gold.kaggle, gold.goemotions].map(({ training }) => textsOf(training)),
];
const taught = [
  ...(await postsOf(poolFiles("foreign").filter((name) => !/\/(?:ar|ja|ko|ru|th|uk|zh)$/.test(name)))),
  textsOf(labelled["written-languages"].training).filter(isLatin),
  usable(await latinHindi(resources)),
];
const foreign = [...taught, ...[0, 1].map(() => taught.flatMap((texts) => texts.slice(0, 1500)).map(enciphered))];

// The English files hold some foreign posts, and the others some English ones. A first fit finds them.
useWeights(fit([english, foreign], 300_000));
const agreed = [english, foreign].map((lists, side) =>
  lists.map((texts) => texts.filter((text) => (side ? -1 : 1) * evidenceOf(text) < (side ? 0 : 4))),
);
const weights = fit(agreed, 2_500_000);
useWeights(weights);
writeFileSync(
  new URL("../../src/language/weights.json", import.meta.url),
  `"${Buffer.from(weights).toString("base64")}"\n`,
);

const sets = { semeval: gold.semeval, kaggle: gold.kaggle, goemotions: gold.goemotions, foreign: labelled.languages };
for (const [name, set] of Object.entries(sets)) {
  const totals = textsOf(set.heldOut).map(evidenceOf);
  const shares = [2, 3, 4, 5, 6].map((least) =>
    percent(totals.filter((total) => total > least).length / totals.length),
  );
  print(`${name}, held out, with over 2 to 6 logits: ${shares.join(" ")}`);
}
