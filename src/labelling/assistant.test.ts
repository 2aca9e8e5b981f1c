import { expect, test } from "vitest";
import { plainPosts } from "../../test/labelling.js";
import { openAssistant } from "./assistant.js";

const examples = plainPosts(60).filter(({ label }) => label !== "food");
const labels = ["bags", "delays"];
const candidates = ["My suitcase and the bags", "A long wait, more delays", "The bags and the delays", "Bags, luggage"];
const assistant = await openAssistant({ candidates, seed: 1 });
const numbers = (choices) => choices.map(({ candidate }) => candidate);

test("with too few for themes, posts come in their order until there are enough labels, and then the least sure first", async () => {
  const choose = async (some, passed = []) => numbers(await assistant.choose({ labels, examples: some, passed }, 1));
  expect(await choose(examples.slice(0, 10))).toEqual([0]);
  expect(await choose(examples)).toEqual([2]);
  expect(await choose(examples, [candidates[2]])).not.toEqual([2]);
});

test("the likeliest posts of a label come first, and a label without posts says what it needs", async () => {
  const soFar = { labels, examples, passed: [] };
  expect(numbers(await assistant.likeliest(soFar, "delays", 2))).toEqual([1, 2]);
  await expect(assistant.likeliest(soFar, "food", 2)).rejects.toThrow('two posts of "food"');
});

test("the model that it starts from suggests its own labels at once, but nothing for a post that it rejects", async () => {
  const own = await openAssistant({ candidates: ["I love it", "Das Essen war sehr schlecht"], seed: 1 });
  const choices = await own.choose({ labels: ["positive", "neutral", "negative"], examples: [], passed: [] }, 2);
  expect(choices.map(({ suggestion }) => suggestion)).toEqual(["positive", undefined]);
});

test("the first posts are one of each theme, the largest first, and not those that come first", async () => {
  const themes = [
    ["pizza pasta cheese dinner", 40],
    ["football goal match league", 12],
    ["election senate vote president", 8],
  ];
  const texts = themes.flatMap(([words, count]) => Array(count).fill(words));
  const own = await openAssistant({ candidates: texts, seed: 1 });
  const choices = await own.choose({ labels, examples: [], passed: [] }, 3);
  expect(numbers(choices).map((candidate) => texts[candidate])).toEqual(themes.map(([words]) => words));
});
