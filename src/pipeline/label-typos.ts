import { quote, SenttwiError } from "../errors.js";

/** Shorter words differ by one letter too often to mean anything: "sad" and "mad", "tier a" and "tier b". */
const shortestWord = 4;

/** Whether one letter or space is missing, added, replaced or swapped with the next, inside a word of some length. */
function isTypoOf(typed: string, meant: string): boolean {
  if (Math.abs(typed.length - meant.length) > 1) return false;
  const shorter = Math.min(typed.length, meant.length);
  let [head, tail] = [0, 0];
  while (head < shorter && typed[head] === meant[head]) head++;
  while (head + tail < shorter && typed.at(-1 - tail) === meant.at(-1 - tail)) tail++;
  const [wrong, right] = [typed, meant].map((label) => label.slice(head, label.length - tail));
  const isSwap = wrong.length === 2 && right === wrong[1] + wrong[0];
  if (!(isSwap || Math.max(wrong.length, right.length) === 1) || /[^\p{Ll} _-]/u.test(wrong + right)) return false;
  // "Atypical" and "apolitical" are opposites.
  if (head === 0 && wrong + right === "a") return false;
  const letters = (/\p{Ll}*$/u.exec(meant.slice(0, head))?.[0] ?? "") + /^\p{Ll}*/u.exec(meant.slice(head))?.[0];
  // A replaced letter makes another word most easily: "food" and "good".
  return letters.length >= shortestWord + Number(!isSwap && /^\p{Ll}{2}$/u.test(wrong + right));
}

/** A handful of posts must be outnumbered less than a crowd, which is more likely a label of its own. */
const isRareBeside = (rare: number, common: number): boolean => common >= rare * (rare <= 2 ? 2 : rare <= 10 ? 4 : 15);

/** Refuses a rare label one typo away from a common one, unless it is `sound`: it would become a class of its own. */
export function refuseTypos(labels: readonly string[], counts: ArrayLike<number>, sound: readonly string[] = []): void {
  const lower = labels.map((label) => label.toLowerCase());
  lower.forEach((typed, rare) => {
    const common = lower.findIndex((meant, n) => isRareBeside(counts[rare], counts[n]) && isTypoOf(typed, meant));
    if (common < 0 || sound.includes(labels[rare])) return;
    throw new SenttwiError(
      `The label ${quote(labels[rare])} (${counts[rare]} of the posts) looks like a typo for ` +
        `${quote(labels[common])} (${counts[common]}).\nCorrect it or, if it is a label of its own, give it a name that differs more.`,
    );
  });
}
