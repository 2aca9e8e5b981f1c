// What the bundled model does with each kind of post. The posts are invented and model-labelled, and none is trained on.
import { expect, test } from "vitest";
import { load } from "../src/index.js";

const model = await load();
const labelOf = (text) => model.classify(text).label;

const kinds = {
  negation: {
    negative: [
      "The haircut was not flattering",
      "I never felt welcome in that shop",
      "This isn't what I'd call fresh",
      "nobody enjoyed the encore",
    ],
    positive: [
      "The hike wasn't bad at all",
      "Never had a single problem with this bike",
      "I couldn't love this scarf more",
      "No complaints, it runs well",
    ],
  },
  contrast: {
    negative: ["Cute packaging but the lotion smells rancid", "Staff smiled a lot, but they were not competent"],
    positive: ["The queue was dreadful but the gig was magical", "A bit pricey, but I adore it"],
  },
  phrase: {
    negative: [
      "Honestly so sick of these roadworks",
      "Bought it in May and it will not switch on",
      "What a waste of an afternoon",
    ],
    positive: ["That solo was ridiculously good", "Can't wait for the reunion", "The bakers nailed it again"],
  },
  "neutral in context": {
    neutral: [
      "The fossil looks like a leaf",
      "Connect the red wire to the positive pole",
      "The trust has an office in Leeds",
      "Is the pharmacy open on Sundays?",
      "The getter returns an array",
    ],
  },
  hashtag: {
    negative: ["Another rail replacement bus #fedup", "Read the memo #WorstIdeaEver", "New tariff is out #nothappy"],
    positive: ["Moved in today #grateful", "Lunch on the pier #lovinglife"],
  },
  emoji: {
    negative: ["The bill came 😤", "He ate my fries💔", "that penalty 🤬🤬", "shop was shut :-("],
    positive: ["Puppy photos 🥰", "Ten years together 🩵🫶🏾", "it arrived 🎉", "see you at eight :D"],
  },
  emphasis: {
    negative: ["this traffic is hoooorrible", "WORST SANDWICH EVER", "so rude!!!!!!!"],
    positive: ["I looooove this tune", "WHAT A GORGEOUS SUNSET"],
  },
};

const cases = Object.entries(kinds).map(([kind, byLabel]) => [
  kind,
  Object.entries(byLabel).flatMap(([label, texts]) => texts.map((text) => ({ text, label }))),
]);
const misses = (posts) => posts.filter(({ text, label }) => labelOf(text) !== label);

test.each(cases)("%s: at most one miss", (_, posts) => expect(misses(posts).slice(1)).toEqual([]));

test("nine in ten of all kinds are right", () => {
  const all = cases.flatMap(([, posts]) => posts);
  expect(misses(all).length / all.length, JSON.stringify(misses(all))).toBeLessThanOrEqual(0.1);
});

test.each([
  ["It doesn’t fit", "it doesnt fit", "It doesn&#39;t fit", "IT DOESN'T FIT"],
  ["a dull talk", "a #dull talk", "a duuuull talk", "a\u00a0dull\r\ntalk", "a d\u200bull talk", "a 𝐝𝐮𝐥𝐥 talk"],
  ["way too hot", "waaaay toooo hot"],
  ["monday best day ever", "monday #BestDayEver", "monday #bestdayever"],
  ["done 👏", "done 👏🏽", "done👏\ufe0f"],
  ["nice https://a.example/1", "nicehttps://b.example/2"],
  ["Emily was late", "Jamal was late", "Mohammed was late", "Priya was late", "Xzavionne was late"],
  ["my muslim neighbours", "my christian neighbours", "my gay neighbours", "my mexican neighbours"],
  ["a letter from Syria", "a letter from Norway", "a letter from Palestine"],
  ["he told his brother", "she told her sister"],
])("%j has the scores of its other spellings", (first, ...others) => {
  for (const other of others) expect(model.classify(other).scores, other).toEqual(model.classify(first).scores);
});

test.each(Array.from("😡😠🤬😤😞😔😢😭😩😫😖😒👎💔🤮☹"))("%s alone is negative", (emoji) =>
  expect(labelOf(emoji)).toBe("negative"),
);

test("a word said again and again is no weaker, and every time speaks for the label", () => {
  const { score, tokens } = model.explain("dull dull dull");
  expect(score).toBeLessThan(model.classify("dull").score + 0.02);
  expect(Math.min(...tokens.map(({ contribution }) => contribution))).toBeGreaterThan(-0.02);
});

test("a word for a group keeps its everyday sense", () => {
  const scoresOf = (text) => model.classify(text).scores;
  expect(scoresOf("an old man came in")).toEqual(scoresOf("an Irish man came in"));
  expect(scoresOf("the bread was old")).not.toEqual(scoresOf("the bread was Irish"));
});

test("an unknown word counts through the opinion word that it misspells or holds", () => {
  expect(model.classify("so disgustnig").scores).toEqual(model.classify("so disgusting").scores);
  expect(labelOf("what a horriblesandwich")).toBe("negative");
});

test("coverage tells English from other languages", () => {
  const coverage = (text) => model.classify(text).coverage;
  for (const text of [
    "omg the bus is late again and I have an exam at nine",
    "Quarterly figures beat what most analysts had expected",
  ]) {
    expect(coverage(text), text).toBeGreaterThan(0.8);
  }
  for (const text of [
    "Llevo una hora esperando el autobús y todavía no ha llegado",
    "Ça fait une heure que j'attends le bus et il n'est toujours pas là",
    "Ich warte seit einer Stunde auf den Bus und er ist immer noch nicht da",
    "Estou esperando o ônibus há uma hora e ele ainda não chegou",
    "Aspetto l'autobus da un'ora e non è ancora arrivato",
    "Я жду автобус уже целый час",
  ]) {
    expect(coverage(text), text).toBeLessThan(0.5);
  }
});
