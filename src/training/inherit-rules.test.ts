import { expect, test } from "vitest";
import { evaluate, load, Model, train } from "../index.js";
import { encodeModel } from "../model/model-file.js";

const base = await load();
const examplesOf = (texts) => Object.entries(texts).flatMap(([label, all]) => all.map((text) => ({ text, label })));
const english = examplesOf({
  negative: ["the soup was awful", "a rude and slow waiter"],
  positive: ["the soup was lovely", "a kind and quick waiter"],
});
const german = "Das Essen war wirklich sehr schlecht";
const letter = "Dear team, the soup was cold. Kind regards, Ann";

test("a model of English sentiment rejects other languages, and reads a letter's body", async () => {
  const model = await load((await train(english, { model: base })).toBytes());
  expect(model.classify(german)).toMatchObject({ rejected: true, unreadable: true });
  expect(model.classify(letter)).toEqual(model.classify("the soup was cold."));
});

test("a model of German posts reads German", async () => {
  const examples = examplesOf({
    negative: [german, "Ich mag das nicht, leider sehr schlecht"],
    positive: ["Das Essen war wirklich sehr lecker", "Ich freue mich, sehr lecker"],
  });
  const prediction = (await train(examples, { model: base })).classify("leider wirklich schlecht");
  expect(prediction.scores.negative).toBeGreaterThan(prediction.scores.positive);
  expect(prediction.rejected).toBeUndefined();
});

test("labels of another kind, long texts and a base without rules each leave rules out", async () => {
  const rulesOf = async (examples, model = base) => (await train(examples, { model })).textRules;
  const topics = english.map(({ text }) => ({ text, label: text.includes("soup") ? "food" : "staff" }));
  const long = english.map(({ text, label }) => ({ text: `${text}. `.repeat(20), label }));
  const unruled = encodeModel({ ...Model.dataOf(base), textRules: undefined });
  expect(await rulesOf(english)).toHaveProperty("sentences");
  expect(await rulesOf(topics)).not.toHaveProperty("letters");
  expect(await rulesOf(long)).not.toHaveProperty("sentences");
  expect(await rulesOf(english, unruled)).toEqual({});
});

test.each(["default", "logistic"])("%s learns labels toward targets, of which each post has two", async (config) => {
  const toward = (things) =>
    things.flatMap((first) =>
      things
        .filter((second) => second !== first)
        .flatMap((second) =>
          [`the ${first} is zorpy but the ${second} is blick`, `blick ${second}, zorpy ${first}`].flatMap((text) => [
            { text, target: first, label: "keep" },
            { text, target: second, label: "return" },
          ]),
        ),
    );
  const model = await load((await train(toward(["lamp", "desk", "chair", "rug"]), { config })).toBytes());
  expect(evaluate(model, toward(["sofa", "clock", "shelf"])).accuracy).toBe(1);
});
