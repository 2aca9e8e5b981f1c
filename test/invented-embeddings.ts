// An invented model with embeddings. A text's is the sum of its subject's, its sentiment's and a little noise.
import { Random } from "../src/math/random.js";
import { addScaled, unit } from "../src/math/vector.js";
import { hashOf } from "../src/text/word-hash.js";

export const subjects = ["luggage", "coffee", "wifi", "seats", "refund", "parking"];
const directions = [...subjects, "kittens"];
const width = 48;

const lettersOf = (number) => Array.from(String(number), (digit) => "bcdfghjklm"[digit]).join("");

/** Texts such as "awful luggage xbc", no two alike. */
export const postsOn = (subject, count, opinions = ["awful", "lovely"]) =>
  Array.from(
    { length: count },
    (_, at) => `${opinions[at % opinions.length]} ${subject} x${subject[1]}${subject[2]}${lettersOf(at)}`,
  );

/** `shift` makes another model. `more` gives a text's further answers. */
export function embeddingModel(shift = 0, more = (_text) => ({})) {
  const asked = new Map();
  function read(input) {
    const text = input.text ?? input;
    asked.set(text, (asked.get(text) ?? 0) + 1);
    const random = new Random(hashOf(text, 0, text.length));
    const embedding = Float32Array.from({ length: width }, () => 0.02 * random.normal());
    const along = (axis, amount) => addScaled(embedding.subarray(axis + shift, axis + shift + 1), [1], amount);
    const subject = directions.findIndex((each) => text.includes(each));
    const isBad =
      /awful|hate|worst|bad|disappointed|terrible|useless|suck|horrible|not|dreadful|disaster|rubbish/i.test(text);
    if (subject >= 0) along(subject, 1);
    if (!directions.includes(text) && !text.includes("kittens")) along(10, isBad ? -0.9 : 0.9);
    const label = isBad ? "negative" : "positive";
    return { label, scores: { [label]: 1 }, coverage: 1, embedding: unit(embedding), ...more(text) };
  }
  const readAll = async (inputs) => Array.from(inputs, read);
  return { labels: ["negative", "positive"], asked, classifyAsync: readAll, classifyAndEmbed: readAll };
}
