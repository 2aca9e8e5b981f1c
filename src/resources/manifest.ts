import { closest } from "fastest-levenshtein";
import { quote, UsageError } from "../errors.js";
import entries from "./manifest.json" with { type: "json" };
import type { Credit } from "./types.js";

/** One file of outside data. It has either a `url` or a `recipe`. */
export interface Source extends Credit {
  readonly bytes: number;
  readonly sha256: string;
  /** Pinned to a commit. */
  readonly url?: string;
  /** Set where `url` serves another copy than the one of `bytes` and `sha256`: that copy's id in git. */
  readonly gitBlob?: string;
  /** How the file is made. */
  readonly recipe?: string;
}

/** Sorted by file. */
export const manifest = entries as readonly Source[];

/** A file's path without its extensions. */
export const nameOf = ({ file }: Source): string => file.replace(/\..*/, "");

/** The source with this path, with or without its extensions. */
export function findSource(name: string): Source {
  const source = manifest.find((candidate) => candidate.file === name || nameOf(candidate) === name);
  if (source) return source;
  throw new UsageError(
    `No resource is named ${quote(name)}. The nearest is ${quote(closest(name.slice(0, 200), manifest.map(nameOf)))}.\n` +
      "See them all with: senttwi resources list",
  );
}
