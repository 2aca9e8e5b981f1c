import { describe, expect, test } from "vitest";
import { Document } from "./document.js";
import { preprocessor } from "./preprocess.js";
import { slang } from "./slang.js";

const none = { lowercase: false, expandNegations: false, expandContractions: false, expandSlang: false };
const all = { lowercase: true, expandNegations: true, expandContractions: true, expandSlang: true };
const run = (text, switches = all) => preprocessor(switches)(new Document(text)).text;

test.each([
  ["This is AWESOME!!!", "this is awesome!!!"],
  ["I won't be in class tomorrow", "i will not be in class tomorrow"],
  ["It's cold. I'm freezing :(", "it is cold. i am freezing :("],
  ["OMG! U are crazy!", "oh my god! you are crazy!"],
])("the thesis's table 4.2: %s", (text, expected) => expect(run(text)).toBe(expected));

test("the thesis's table 4.1, and the negations of section 4.2", () => {
  expect(run("'cause c'mon omg u y'all yr")).toBe("because come on oh my god you you all year");
  expect(run("doesn't wouldn't ain't weren't")).toBe("do not will not is not is not");
});

test.each([
  ["lowercase", "omg i'm sure it won't"],
  ["expandNegations", "OMG I'm sure it will not"],
  ["expandContractions", "OMG I am sure it won't"],
  ["expandSlang", "oh my god I'm sure it won't"],
])("%s alone does only its own step", (step, expected) => {
  expect(run("OMG I'm sure it won't", { ...none, [step]: true })).toBe(expected);
});

describe("posts as people type them", () => {
  test.each([
    ["Don’t, cant, WASNT", "do not, can not, is not"],
    ["im sure youre right, let’s go", "i am sure you are right, let us go"],
    ["tea w/friends, w/o milk b/c yes", "tea with friends, without milk because yes"],
    ["omggggg plzzz", "oh my god please"],
    ["thx...u rock", "thanks...you rock"],
  ])("%s", (text, expected) => expect(run(text)).toBe(expected));

  test.each([
    "the u.s. made a u-turn on r&b in r/music",
    "anna's dog wags its tail, well, we were ill",
    "@u #omg https://t.co/AbC/u XD :D",
    "constructor __proto__ a &amp; b",
  ])("%s stays", (text) => expect(run(text)).toBe(text));
});

test("no meaning of the slang list needs expanding again", () => {
  expect(slang.size).toBeGreaterThan(300);
  for (const [word, meaning] of slang) expect([run(word), run(meaning)]).toEqual([meaning, meaning]);
});

test("equal switches share one document, and an unchanged text keeps its own", () => {
  const document = new Document("OMG");
  expect(preprocessor({ ...all })(document)).toBe(preprocessor(all)(document));
  const plain = new Document("nothing to do");
  expect(preprocessor(all)(plain)).toBe(plain);
});
