import { InvalidArgumentError, Option } from "commander";
import { quote } from "../../errors.js";
import { fieldOf } from "../../io/columns/columns.js";
import { requiredField } from "../../io/columns/fields.js";
import type { Post } from "../../io/post.js";
import { targetFault } from "../../text/spans/mentions.js";
import { note } from "../terminal/terminal.js";

export interface TargetOptions {
  /** Each target's spellings. */
  readonly target?: readonly (readonly string[])[];
  readonly targetColumn?: string;
}

/** A comma parts spellings, but not in "Acme, Inc." or "1,000". */
export function parseTarget(value: string): string[] {
  const spellings = value.split(/(?<!\d),(?! )|,(?![ \d])/).map((spelling) => spelling.trim());
  const fault = spellings.map(targetFault).find(Boolean);
  if (fault) throw new InvalidArgumentError(fault);
  return spellings;
}

function addTarget(value: string, earlier: readonly string[][] = []): string[][] {
  const spellings = parseTarget(value);
  for (const name of spellings.filter((spelling) => spelling.includes(", "))) {
    note(
      `The target ${quote(name)} is taken as one name. For spellings of one thing, write ` +
        `${quote(name.replace(/, +/g, ","))}. For several things, repeat --target.`,
    );
  }
  return [...earlier, spellings];
}

export const targetOption = (help = "the sentiment toward this thing"): Option =>
  new Option("--target <name>", `${help}; spell it several ways as acme,ACM; may be repeated`).argParser(addTarget);

export const targetColumnOption = (): Option =>
  new Option("--target-column <name>", "the column with each post's target").conflicts("target");

/** What a post has in the target column; undefined if that is no target, as an empty cell is not. */
export function targetIn(post: Post, column: string): string | undefined {
  const cell = fieldOf(post, column)?.trim() ?? "";
  return targetFault(cell) ? undefined : cell;
}

/** Refuses a target column that none of the first posts has. Later JSON records may leave the field out. */
export function requireTargetColumn(first: readonly Post[], column: string | undefined): void {
  if (column === undefined || first.some((post) => fieldOf(post, column) !== undefined)) return;
  if (first.length > 0) requiredField(first[0], column, "--target-column");
}
