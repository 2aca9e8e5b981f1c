import { appendFile, readFile, truncate } from "node:fs/promises";
import { fileFault } from "../io/bytes/file-faults.js";
import { sha256 } from "../io/bytes/sha256.js";
import type { Model } from "../model/model.js";
import type { ScoredExample } from "../pipeline/example.js";
import type { Transformer } from "../transformers/transformer.js";
import { readScoredPosts } from "./scored-posts.js";

// A teacher's scores on disk: a line of JSON a post, as `train --scores` reads them.

/** The name has a hash of the teacher, so that no other teacher's scores are taken for its own. */
export function scoresPath(out: string, teacher: Model | Transformer): string {
  const identity =
    "toBytes" in teacher ? teacher.toBytes() : new TextEncoder().encode(JSON.stringify({ ...teacher.card, name: "" }));
  return `${out.replace(/\.senttwi$/i, "")}.scores-${sha256(identity).slice(0, 8)}.jsonl`;
}

/** The scores of each text that an earlier run saved, without the half line that a killed one may have left. */
export async function readSavedScores(path: string): Promise<Map<string, ScoredExample["scores"]>> {
  const bytes = await readFile(path).catch(() => undefined);
  const whole = (bytes?.lastIndexOf("\n") ?? -1) + 1;
  if (bytes && whole < bytes.length) await truncate(path, whole);
  const examples = whole > 0 ? await readScoredPosts([path], { from: "jsonl", textColumn: "text" }) : [];
  return new Map(examples.map(({ text, scores }) => [text, scores]));
}

export async function saveScores(path: string, examples: readonly ScoredExample[]): Promise<void> {
  const lines = examples.map((example) => `${JSON.stringify(example)}\n`).join("");
  await appendFile(path, lines).catch((error: unknown) => Promise.reject(fileFault(error, path, "written")));
}
