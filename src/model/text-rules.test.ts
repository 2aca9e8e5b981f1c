import { describe, expect, test } from "vitest";
import { classifySentencesAsync, explainAsync, load, Model } from "../index.js";
import { engineFor } from "./choose-engine.js";
import { encodeModel } from "./model-file.js";

const model = await load();
const data = Model.dataOf(model);
const unruled = await load(encodeModel({ ...data, textRules: undefined }));
const complaint = "The soup was disgusting and the waiter was rude.";
const letter = `Dear Acme team, I hope you are having a wonderful day! ${complaint} Warmest regards, Joy`;
const narration = "We parked at the station on Tuesday and walked to the corner. ".repeat(8);

describe.each([
  ["a model with rules", model],
  ["a model without", unruled],
])("targets, for %s", (_, one) => {
  const post = "I love the lovely screen, but the battery is awful";

  test("each gets its own label", () => {
    expect(one.classifyTarget(post, "Screen").label).toBe("positive");
    expect(one.classifyTarget(post, ["charger", "#battery"]).label).toBe("negative");
  });

  test("one that is not named has no prediction, and an empty one is refused", () => {
    expect(one.classifyTarget(post, "batter")).toBeUndefined();
    expect(one.explain(post, "batter")).toBeUndefined();
    expect(() => one.classifyTarget(post, " ")).toThrow(/target " " is empty/);
  });

  test("a long text is read where it names the target", () => {
    const review = `${"The food is wonderful. ".repeat(20)}The music was terrible. ${narration}`;
    expect(one.classifyTarget(review, "music").label).toBe("negative");
  });

  test("the explanation is that of the answer toward the target", async () => {
    const { tokens, ...prediction } = one.explain(post, "battery");
    expect(prediction).toEqual(one.classifyTarget(post, "battery"));
    expect(tokens.toSorted((a, b) => b.contribution - a.contribution)[0].text).toBe("awful");
    expect(await explainAsync(one, [{ text: post, target: "battery" }])).toEqual([{ ...prediction, tokens }]);
  });
});

describe("sentences", () => {
  test("each has its span and its own prediction", async () => {
    const text = `<p>Dr. Lee was wonderful!</p> ${complaint}`;
    const expected = [
      { text: "Dr. Lee was wonderful!", start: 3, end: 25, ...model.classify("Dr. Lee was wonderful!") },
      { text: complaint, start: 30, end: text.length, ...model.classify(complaint) },
    ];
    expect(model.classifySentences(text)).toEqual(expected);
    expect(await classifySentencesAsync(model, [" ", text])).toEqual([[], expected]);
  });

  test.each([
    ["negative", `${narration}${complaint} ${narration}It was a horrible evening. ${narration}`],
    ["positive", `${narration}The soup was superb! ${narration}I loved every minute. ${narration}`],
    ["neutral", narration.repeat(3)],
  ])("narration does not drown a %s review", (label, review) => {
    const { label: found, scores } = model.classify(review);
    expect(found).toBe(label);
    expect(scores.negative + scores.neutral + scores.positive).toBeCloseTo(1, 9);
  });
});

describe("letters", () => {
  test("a letter gets the prediction of its body, and only from a model that has the rule", () => {
    expect(model.classify(letter)).toEqual(model.classify(complaint));
    expect(unruled.classify(letter)).not.toEqual(unruled.classify(complaint));
  });

  test.each([
    "It broke.\nRegards\nJoy",
    "It <strong>broke</strong>.",
    "It **broke**.",
    "It [broke](x).",
    "It broke. Best wishes, Joy",
  ])("the frame of %j is seen at any offset", (text) => {
    for (let offset = 0; offset < 9; offset++) {
      expect(model.classify(" ".repeat(offset) + text)).toEqual(model.classify("It broke."));
    }
  });

  test("its frame contributes nothing", () => {
    const counted = model.explain(letter).tokens.filter(({ contribution }) => contribution !== 0);
    expect(counted.map(({ text }) => text)).toContain("disgusting");
    expect(counted.filter(({ text }) => !complaint.includes(text))).toEqual([]);
  });

  test("it is about the one whom it greets", () => {
    expect(model.classifyTarget(letter, "acme")).toEqual(model.classify(complaint));
  });
});

describe("other languages", () => {
  test.each([
    "Die Landung war gut",
    "no me gusta nada",
    "C'est vraiment nul",
    "Pessimo servizio",
    "Vlucht was te laat, echt slecht",
    "Chakula kilikuwa kibaya",
    "Maistas buvo siaubingas",
    "Ужасно",
    "Ich habe gestern Game of Thrones gesehen, und die Folge war wirklich schlecht",
    "@acme الخدمة سيئة #fail",
    "iPhone の電池が最悪",
    "บริการแย่มาก",
  ])("%s is rejected, but not by a model without the rule", (text) => {
    expect(model.classify(text)).toMatchObject({ label: "neutral", score: 0, rejected: true, unreadable: true });
    expect(model.explain(text).tokens.every(({ contribution }) => contribution === 0)).toBe(true);
    expect(unruled.classify(text).rejected).toBeUndefined();
  });

  test.each([
    "",
    "😡😡",
    "#blessed #xqzvk #ichliebedich",
    "@jemand https://example.de/das/ist/gut",
    "Terible servcie awfull expereince realy dissapointed",
    "ngl bruh dis sux fr",
    "Björk Guðmundsdóttir",
    "Rio de Janeiro",
    "Anneke van der Zwaag",
    "¯\\_(ツ)_/¯ ಠ_ಠ",
    "𝓰𝓸𝓸𝓭 𝓭𝓪𝔂",
    "loved the pollo con arroz",
    "die hard",
    "(Translated by Google) Friendly staff and clean rooms\n\n(Original)\nFreundliches Personal und saubere Zimmer",
    "(Translated by Google) The food was cold and nobody came\n\n(Original)\nЕда была холодная, и никто не пришёл",
  ])("%j is read", (text) => {
    expect(model.classify(text).rejected).toBeUndefined();
  });
});

test.each([
  ["sentences", `${complaint} `],
  ["one sentence", "bad soup and a rude waiter in a cold room "],
])("explaining 1,000 words or more, as %s, takes a bounded number of passes", async (_, part) => {
  const engine = await engineFor(data);
  let read = 0;
  const counting = new Model(data, (texts, ...rest) => {
    read += texts.join("").length;
    engine(texts, ...rest);
  });
  for (const text of [part.repeat(112), part.repeat(450)]) {
    read = 0;
    expect(counting.explain(text).tokens.some(({ contribution }) => contribution > 0)).toBe(true);
    expect(read / text.length).toBeLessThanOrEqual(27);
  }
});
