import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { openResources } from "../../src/resources/open.js";
import { loadAnalyser } from "../../src/syntax/analyser.js";
import { restoreLink } from "../../src/syntax/parser/word-traits.js";
import { parseTreebank } from "../../src/syntax/treebank.js";
import { casingOf, truecase } from "../../src/syntax/truecaser.js";
import { senttwi } from "../command.js";

const file = "treebank/tweebank-test.conllu";
const gold = parseTreebank(readFileSync(join(process.env.SENTTWI_RESOURCES, file), "utf8"), file);

function parse(lines, ...options) {
  const { status, stdout, stderr } = senttwi(["tag", "--parse", ...options], { input: `${lines.join("\n")}\n` });
  expect(status, stderr).toBe(0);
  return { stdout, trees: parseTreebank(stdout, "the output") };
}

const share = (hits) => hits.filter(Boolean).length / hits.length;

let parsed;
beforeAll(() => {
  parsed = parse(
    gold.map(({ words }) => words.join(" ")),
    "--tokenized",
  ).trees;
});

test("from Tweebank's bare tokens, 72% of heads and 93% of lemmas are right", () => {
  expect(parsed.map(({ words }) => words)).toEqual(gold.map(({ words }) => words));
  const agreement = (...fields) =>
    share(
      gold.flatMap((tree, n) =>
        tree.words.map((_, i) => fields.every((field) => tree[field][i] === parsed[n][field][i])),
      ),
    );
  const [uas, las, lemmas, tags] = [["heads"], ["heads", "relations"], ["lemmas"], ["tags"]].map((fields) =>
    agreement(...fields),
  );
  console.log({ uas, las, lemmas, tags });
  expect(uas).toBeGreaterThanOrEqual(0.72);
  expect(lemmas).toBeGreaterThanOrEqual(0.93);
});

test("the truecaser restores posts that were put in lower case, or in capitals", async () => {
  const { truecaser, tagger } = await loadAnalyser(openResources());
  const isPlain = (word) => /^\p{L}+$/u.test(word) && word !== "RT";
  const posts = gold.map(({ words }) => words.map(restoreLink)).filter((words) => casingOf(words) === "usual");
  const accuracy = (restore) =>
    share(
      posts.flatMap((words) => {
        const restored = restore(words);
        return words.flatMap((word, index) => (isPlain(word) ? [restored[index] === word] : []));
      }),
    );
  const lower = (words) => words.map((word) => (isPlain(word) ? word.toLowerCase() : word));
  const upper = (words) => words.map((word) => word.toUpperCase().replace("HTTP://T.CO/LINK", word));
  const [leftLower, fromLower, fromCapitals] = [
    lower,
    (words) => truecase(truecaser, tagger, lower(words)),
    (words) => truecase(truecaser, tagger, upper(words)),
  ].map(accuracy);
  console.log({ posts: posts.length, leftLower, fromLower, fromCapitals });
  expect(Math.min(fromLower, fromCapitals)).toBeGreaterThan(leftLower + 0.08);
});

test("contractions may be whole or split, and a post may have several roots", () => {
  const { stdout, trees } = parse(
    ["i don't like mondays in london", "I loved the movies. We are going home.", "WE'RE GOING HOME NOW"],
    "--from",
    "lines",
  );
  expect(trees[0]).toMatchObject({ words: "i don't like mondays in london".split(" ") });
  expect(trees[0].heads.slice(0, 4)).toEqual([2, 2, -1, 2]);
  expect(trees[0].lemmas[1]).toBe("do+n't");
  expect(stdout).toMatch(/Truecase=London.*Truecase=We're/s);
  expect(trees[1].lemmas.filter((_, index) => trees[1].heads[index] === -1)).toEqual(["love", "go"]);
  expect(parse(["I do n't like it"], "--tokenized").trees[0].heads).toEqual([3, 3, 3, -1, 3]);
});
