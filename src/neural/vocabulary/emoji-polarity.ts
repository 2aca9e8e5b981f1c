import { tokenize } from "../../text/tokenize.js";

// SemEval's training posts have no emoji, so their polarity is given. These scores are model-labelled.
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

/** Each listed emoji's polarity, from -1 to 1. */
export function emojiPolarities(): Map<string, number> {
  return new Map(emojiByScore.flatMap(([score, emoji]) => tokenize(emoji).map(({ form }) => [form, score] as const)));
}
