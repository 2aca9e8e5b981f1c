const numbers = new Intl.NumberFormat("en");
const roughNumbers = new Intl.NumberFormat("en", { notation: "compact" });

export const formatCount = (count: number): string => numbers.format(count);

/** "1.2K". */
export const formatRough = (count: number): string => roughNumbers.format(count);

/** "1 post", "1,200 posts". */
export const formatPosts = (count: number): string => `${formatCount(count)} ${count === 1 ? "post" : "posts"}`;

/** A share as a percentage. Rounding never turns some into none, or most into all. */
export function formatShare(share: number, decimals = 0): string {
  const step = 10 ** -decimals;
  if (share > 0 && 100 * share < step / 2) return `<${step.toFixed(decimals)}%`;
  if (share < 1 && 100 * share >= 100 - step / 2) return `>${(100 - step).toFixed(decimals)}%`;
  return `${(100 * share).toFixed(decimals)}%`;
}

/** "+0.42", "−0.07". */
export function formatSigned(value: number): string {
  const digits = Math.abs(value).toFixed(2);
  return Number(digits) === 0 ? digits : `${value < 0 ? "−" : "+"}${digits}`;
}
