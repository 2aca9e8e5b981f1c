import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { sha256 } from "../src/io/bytes/sha256.js";
import type { Example } from "./texts/example.js";

/**
 * The texts with a teacher's scores, which lie in their order in `stem`.bin. Beside that lies the hash of the texts.
 * `read` gives as many as are there, and `score` adds the rest.
 */
export function storedScores(
  stem: string,
  texts: readonly string[],
  read: (bytes: Buffer) => Example[],
  score: (path: string) => void,
): Example[] {
  const [path, stamp, hash] = [`${stem}.bin`, `${stem}.sha256`, `${sha256(texts.join("\n"))}\n`];
  if (!existsSync(path)) writeFileSync(stamp, hash);
  if (readFileSync(stamp, "utf8") !== hash)
    throw new Error(`${path} belongs to other texts. Delete it to score these.`);
  const examples = existsSync(path) ? read(readFileSync(path)) : [];
  if (examples.length === texts.length) return examples;
  score(path);
  return read(readFileSync(path));
}
