// The teacher reads posts without their emoji, so the emoji's evidence is added here. The polarities are model-labelled.
import { normalise } from "../../src/math/vector.js";
import { tokenize } from "../../src/text/tokenize.js";
import type { Scores } from "./example.js";

const emojiByScore: readonly (readonly [score: number, emoji: string])[] = [
  [1, "😍🥰😘😊😁😀😃😄🤩🥳🤗☺😻😺😸😽😚😙❤♥🩷🧡💛💚💙🩵💜🤍🤎💕💖💗💓💞💘💝💟❣❤‍🔥🫶🎉🎊🙌👍🥂"],
  [0.7, "😇😋😎😆😗😉😌🙂🥹👏👌💯✨🌟💫💐🌹🏆🥇🎁🎂🎈💪🍾💃🕺🫰🤟🤘🤙✌💋🌈🌞💑💏👯🤝🫂😜😝😛🤤🔥🥲💎👑🖤🩶"],
  // Laughter is as often scorn as joy.
  [0.2, "😂🤣😹😅😏🙈"],
  [0.4, "🙏⭐🌸🌺🌻🌷🌼☀🍀🍻🎶🎄🎆🎇🥈🥉🏅🎀🦋🦄🚀👊✊🤞🤭🤪🤠🤑✅🐐🫡🍰🧁💌💍👼"],
  [0, "🤔👀😶🤷👉👈👇👆➡⬇▶📷📸📺📰📌📍📅📢📱💻🔴🔵⚽🏀🏈🚗🚌🚆✈🏠☕🍕🎥🎬🎵🕐💬📦📝📊🛒🌍🧵©®™"],
  [-0.4, "😐😑😬🙃🫠😳😮‍💨😯😦😴🥱🤨🧐😪💀☠⚠🚫❌⛔🥀🌧📉🥴😵🥵🥶😱🙅😷🫣🥺🚩🐍"],
  [-0.7, "😭🙄😒😕🫤🙁😟😓😥😰😨😧😩😫😣🤦🤒🤕🤧🤡💩🗑🙍🙎👿🤥💢😿😾"],
  [-1, "😡😠🤬😤😞😔😢☹😖🤮🤢👎💔🖕"],
];

/** Each listed emoji's polarity, from -1 to 1, by its token's form. */
export const emojiPolarities: ReadonlyMap<string, number> = new Map(
  emojiByScore.flatMap(([score, emoji]) => tokenize(emoji).map(({ form }) => [form, score] as const)),
);

/** The teacher does read these, but meets few of them. */
export const emoticonPolarities: ReadonlyMap<string, number> = new Map([
  ...[":)", ":-)", ":D", "<3", "(:", "=)", "^_^", ":]", ";)"].map((face) => [face, 0.8] as const),
  ...[":(", ":-(", ":'(", "</3", "):", "-_-", ">:(", ":[", "=("].map((face) => [face, -0.9] as const),
]);

/** What a polarity of 1 adds to the log odds of its label against "neutral". */
const strength = 2.4;
/** A frown under praise or a smile under a complaint is often irony, so an emoji speaks less against the other pole. */
const againstOpposite = 0.25;

/** The polarity of a text's emoji together. A repeat adds little. */
export function emojiPolarity(text: string): number {
  if (!/\p{Extended_Pictographic}/u.test(text)) return 0;
  const polarities = tokenize(text).flatMap(({ form }) => emojiPolarities.get(form) || []);
  return polarities.reduce((total, polarity) => total + polarity, 0) / Math.max(1, polarities.length) ** 0.75;
}

/** Scores with the evidence of emoji added, by Bayes's rule. */
export function withEvidence(scores: Scores, polarity: number): Scores {
  const evidence = strength * Math.min(Math.abs(polarity), 1.4);
  const [toward, against] = [Math.exp(evidence), Math.exp(-againstOpposite * evidence)];
  const factors = polarity > 0 ? [against, 1, toward] : [toward, 1, against];
  return [...normalise(Float64Array.from(scores, (score, label) => score * factors[label]))];
}
