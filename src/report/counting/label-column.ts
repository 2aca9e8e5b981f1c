// Which column of the posts holds true labels. Listening tools put their own guess under "sentiment" and the like.
import { plainName, resultColumn } from "../../io/columns/columns.js";
import { names } from "../../io/columns/names.js";
import type { Layout } from "../../io/post.js";

const isLabelName = (name: string): boolean => names.label.some((pattern) => pattern.test(name));
const ownNames = ({ columns }: Layout): string[] => columns.map((name) => plainName(name.replace(/^.*\./, "")));

/** The column called "gold…", or else "label"; -1 if there is none. `taken` are those with another job. */
export function truthColumn(layout: Layout, taken: readonly number[]): number {
  const own = ownNames(layout);
  const gold = (name: string): boolean => name.startsWith("gold");
  const tiers = [(name: string) => gold(name) && isLabelName(name), gold, (name: string) => name === "label"];
  const found = tiers.map((test) => own.findIndex((name, column) => test(name) && !taken.includes(column)));
  return found.find((column) => column >= 0) ?? -1;
}

/** The names of the other columns that look like labels, but for the one that `classify` wrote. */
export function guessColumns(layout: Layout, taken: readonly number[]): string[] {
  const [own, result] = [ownNames(layout), resultColumn(layout.columns)];
  return layout.columns.filter((_, column) => isLabelName(own[column]) && column !== result && !taken.includes(column));
}
