import { Random } from "../src/math/random.js";

const letters = (number) => String(number).replace(/\d/g, (digit) => "bcdfghjklm"[digit] + "a");

/** Invented posts whose words only hint at their label. One in ten is a complaint, and two in ten are questions. */
export function noisyTickets(count, seed) {
  const random = new Random(seed);
  return Array.from({ length: count }, (_, row) => {
    const label = row % 10 === 0 ? "complaint" : row % 10 < 3 ? "question" : "praise";
    const words = Array.from({ length: 10 }, () => {
      const topic = random.uniform() < 0.25 ? label : random.pick(["complaint", "question", "praise", "any", "other"]);
      return topic + letters(Math.floor(40 * random.uniform() ** 2));
    });
    return { text: words.join(" "), label };
  });
}
