// What the two large teachers say of the pool. A step is passed over if its result is there, and those are committed.
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { argMax, softmax, sum } from "../../src/math/vector.js";
import { jsonLines, python, workFolder } from "../python.js";
import { storedScores } from "../stored-scores.js";
import type { Example } from "../texts/example.js";
import { asPythonReads } from "./rows.js";

const steps = { english: 1400, languages: 1250 };

export type TeacherName = keyof typeof steps;

/** The posts with the scores that score.py wrote for them, as far as it has come. */
export function readRecords(posts: readonly Example[], bytes: Buffer): Example[] {
  let at = 0;
  const logits = (count: number): Float64Array => new Float64Array(count).map(() => bytes.readInt8(at++) / 12);
  const chances = (count: number): number[] => Array.from(logits(count), (logit) => 1 / (1 + Math.exp(-logit)));
  function shares(count: number): number[] {
    const values = logits(count);
    softmax(values);
    return [...values];
  }
  const examples: Example[] = [];
  for (const { targets = [], ...post } of posts) {
    if (at + 17 + 3 * targets.length > bytes.length) break;
    const points = shares(5);
    examples.push({
      ...post,
      point: argMax(points) + 1,
      scores: [sum(points.slice(0, 2)), points[2], sum(points.slice(3))],
      emotions: chances(6),
      signals: chances(6),
      targets: targets.map((target) => ({ ...target, scores: shares(3) })),
    });
  }
  return examples;
}

/** A teacher that has no adapter yet learns from the work folder's labelled rows. */
export function taughtBy(name: TeacherName, posts: readonly Example[]): Example[] {
  const stem = fileURLToPath(new URL(`teachers/${name}`, import.meta.url));
  const texts = posts.map(({ text }) => text);
  function score(path: string): void {
    const adapter = `${stem}.safetensors`;
    if (!existsSync(adapter)) python("deep/teacher.py", name, workFolder, adapter, String(steps[name]));
    python("deep/score.py", name, adapter, jsonLines(name, posts.map(asPythonReads)), path);
  }
  return storedScores(stem, texts, (bytes) => readRecords(posts, bytes), score);
}
