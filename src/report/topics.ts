// The topics that a user defines, on the command line or in a file.
import { quote, SenttwiError, UsageError } from "../errors.js";
import { limits } from "../limits.js";
import { targetFault } from "../text/spans/mentions.js";
import { groupKey } from "./counting/post-counter.js";
import type { Subject } from "./data.js";

/** A definition as it was typed, and what a message calls it. */
export interface Definition {
  readonly text: string;
  readonly place: string;
}

/** The columns of the topics' names and words, if this line is a table's heading. */
export function headingOf({ text }: Definition): { name: string; words: string; isPlain: boolean } | undefined {
  const cells = text.split(/[,;\t]/).flatMap((cell) => cell.replaceAll('"', "").trim() || []);
  const [name, words] = [/^(topics?|names?)$/i, /^(key ?)?(words?|terms?)$/i].map((pattern) =>
    cells.find((cell) => pattern.test(cell)),
  );
  return name && words ? { name, words, isPlain: cells.join() === `${name},${words}` } : undefined;
}

/** The definitions in a file's lines. A heading, a comment and a row of empty cells are none. */
export function definitionsIn(lines: readonly Definition[]): Definition[] {
  const filled = lines.filter(({ text }) => /[^\s,;"]/.test(text) && !/^\s*#(\s|$)/.test(text));
  // What stands above a heading is a title.
  return filled.slice(filled.findIndex(headingOf) + 1);
}

/** "bags=bag,luggage", "bags: bag, luggage" and a table's row "bags,bag,luggage" differ only in the name's being a word. */
function parse({ text, place }: Definition): Subject {
  const cells = (list: string): string[] =>
    list
      .split(/[,;\t]/)
      .map((cell) => cell.replace(/["“”]/g, "").trim().replace(/\s+/g, " "))
      .filter((cell) => /[^@#]/.test(cell));
  const [, named, list] = /^([^,;\t=:]*)[=:](.*)$/s.exec(text) ?? [];
  const words = cells(list ?? text);
  const [name] = named === undefined ? words : cells(named);
  const fault = words.map(targetFault).find(Boolean);
  if (fault) throw new UsageError(`${place}: ${fault}`);
  if (name !== undefined && words.length > 0) return { name, words };
  throw new UsageError(
    `${place}: ${quote(text)} has no ${name === undefined ? "name" : "words"}.\nWrite a topic as bags=bag,luggage,suitcase.`,
  );
}

/** Subjects of one name are one, with all their words. */
export function merge(subjects: readonly Subject[], kind: string): Subject[] {
  const merged = new Map<string, Subject>();
  for (const { name, words } of subjects) {
    const known = merged.get(groupKey(name));
    merged.set(groupKey(name), { name: known?.name ?? name, words: [...new Set([...(known?.words ?? []), ...words])] });
  }
  if (merged.size <= limits.reportTopics) return [...merged.values()];
  throw new SenttwiError(`${merged.size} ${kind} are past the limit of ${limits.reportTopics}.\nMake several reports.`);
}

export const parseTopics = (definitions: readonly Definition[]): Subject[] => merge(definitions.map(parse), "topics");
