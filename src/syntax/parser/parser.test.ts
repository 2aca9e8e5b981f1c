import fc from "fast-check";
import { expect, test } from "vitest";
import { Random } from "../../math/random.js";
import { splitClitics } from "../clitics.js";
import { lemmaOf, trainLemmatiser } from "../lemmatiser.js";
import { parseTreebank, root } from "../treebank.js";
import { casingOf, trainTruecaser } from "../truecaser.js";
import { Move, ParseState } from "./parse-state.js";
import { findHeads, nameArcs, trainParser } from "./parser.js";
import { noWord } from "./word-traits.js";

const sentenceOf = (tags) => ({ tags, ark: tags, traits: tags.map(() => noWord) });
const moves = Object.values(Move);

function walk(length, choose) {
  const state = new ParseState(sentenceOf(Array.from({ length }, () => 0)));
  while (!state.isDone)
    state.make(
      choose(
        moves.filter((move) => state.allows(move)),
        state,
      ),
    );
  return state.heads;
}

test("the oracle's costs along any path add up to the wrong heads at its end", () => {
  const property = fc.property(fc.integer({ min: 1, max: 12 }), fc.integer(), (length, seed) => {
    const random = new Random(seed);
    const truth = walk(length, (open) => random.pick(open));
    let cost = 0;
    const heads = walk(length, (open, state) => {
      const move = random.pick(open);
      cost += state.cost(move, truth);
      return move;
    });
    expect(cost).toBe(heads.filter((head, word) => head !== truth[word]).length);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("a parser learns a small grammar, and gives a long post a root for each clause", () => {
  const [determiner, noun, verb] = [5, 7, 15];
  const clauses = (count) => ({
    ...sentenceOf(Array.from({ length: count }, () => [determiner, noun, verb]).flat()),
    heads: Array.from({ length: count }, (_, n) => [3 * n + 1, 3 * n + 2, root]).flat(),
    relations: Array.from({ length: count }, () => ["det", "nsubj", "root"]).flat(),
  });
  const parser = trainParser([1, 2, 3, 6, 7].map(clauses), () => {});
  const long = clauses(5000);
  expect(findHeads(parser, long)).toEqual(long.heads);
  expect(nameArcs(parser, long, long.heads)).toEqual(long.relations);
  expect(findHeads(parser, sentenceOf([]))).toEqual([]);
});

test.each([
  ["don't", "do n't"],
  ["CAN’T", "CA N’T"],
  ["I'm", "I 'm"],
  ["Anna's", "Anna 's"],
  ["didnt", "did nt"],
  ["gonna", "gon na"],
  ...["n't", "'s", "want", "o'clock", "constructor", ":'d"].map((word) => [word, word]),
])("%s is split as %s", (token, words) => {
  expect(splitClitics(token).join(" ")).toBe(words);
});

test("lemmas come from the treebanks, and else from endings that make a real word", () => {
  const treeOf = (pairs) => ({
    words: Object.keys(pairs),
    lemmas: Object.values(pairs),
    tags: Object.keys(pairs).map(() => "VERB"),
  });
  const web = treeOf({ went: "went", baked: "bake", saved: "save", jumped: "jump", played: "play" });
  const lemmatiser = trainLemmatiser({ tweets: [treeOf({ went: "go" })], web: [web] });
  const isWord = (word) => ["smok", "smoke", "smokes", "climb"].includes(word);
  const lemmas = ["Went", "smoked", "climbed", "zorped"].map((typed) =>
    lemmaOf(lemmatiser, { typed, kind: "word", tag: "VERB" }, isWord),
  );
  expect(lemmas).toEqual(["go", "smoke", "climb", "zorped"]);
});

test("only a post that is mostly lower case or mostly capitalised is truecased", () => {
  const posts = ["off to rome with @Anna", "Off to Rome with you", "OFF TO ROME NOW", "Off To Rome With You"];
  expect(posts.map((post) => casingOf(post.split(" ")))).toEqual(["lower", "usual", "capitals", "capitals"]);
  const tree = { words: "We saw the USA . Then we left".split(" ") };
  expect(trainTruecaser([tree, tree]).spellings).toEqual(["USA"]);
});

test("CoNLL-U is read without its ranges, and a broken line is named", () => {
  const lines = [
    "# text = Don't",
    "1-2 Don't _ _ _ _ _ _ _ _",
    "1 Do do AUX _ _ 0 root _ _",
    "2 n't not PART _ _ 1 advmod:neg _ _",
  ];
  const text = lines.map((line) => line.replaceAll(" ", "\t")).join("\r\n");
  expect(parseTreebank(text, "a.conllu")).toMatchObject([
    { words: ["Do", "n't"], heads: [root, 0], relations: ["root", "advmod"] },
  ]);
  expect(() => parseTreebank(`${text}\n3\tcut`, "a.conllu")).toThrow("a.conllu: line 5");
});
