import { formatPosts, formatShare } from "../../pages/format.js";
import type { Theme } from "../../themes/tally.js";

const mostLabels = 5;
const longestExample = 110;

const oneLine = (text: string): string =>
  text
    .replace(/\s+/g, " ")
    .trim()
    .replace(new RegExp(`^(.{${longestExample}}).{2,}$`, "u"), "$1…");

/** Each theme's name, size and shares, above its typical posts. */
export function themeList(themes: readonly Theme[], other: Theme): string {
  const all = [...themes, ...(other.size > 0 ? [{ ...other, examples: [] }] : [])];
  const total = all.reduce((posts, { size }) => posts + size, 0);
  const lines = all.map(({ name, size, shares, examples }) => {
    const known = Object.entries(shares).filter(([, share]) => share > 0);
    const shown = known.length > mostLabels ? known.sort((a, b) => b[1] - a[1]).slice(0, mostLabels) : known;
    const labels = shown.map(([label, share]) => `${formatShare(share)} ${label}`).join(", ");
    const heading = `${oneLine(name)}: ${formatPosts(size)} (${formatShare(size / (total || 1))})${labels && `; ${labels}`}`;
    return [heading, ...examples.map((text) => `    ${oneLine(text)}`)].join("\n");
  });
  return lines.join("\n");
}
