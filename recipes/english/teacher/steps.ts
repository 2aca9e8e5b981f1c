// The steps that need Python. Each is passed over if its result is there, and those of the last two are committed.
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Resources } from "../../../src/resources/types.js";
import { jsonLines, python, workFolder } from "../../python.js";
import { storedScores } from "../../stored-scores.js";
import type { Example } from "../../texts/example.js";
import type { Gold, GoldName } from "../../texts/gold.js";
import { hardPosts } from "../../texts/hard-posts.js";
import { poolPosts } from "../../texts/pool.js";
import { possibleTargets, type ScoredName, scoredTexts } from "../../texts/scored.js";
import { curriculum } from "./curriculum.js";
import { teacherInput } from "./input.js";
import { readScores } from "./scores.js";

const pathOf = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const adapter = pathOf("adapter.safetensors");

export async function fineTuneTeacher(
  resources: Resources,
  gold: Record<GoldName, Gold>,
  isTestCopy: (text: string) => boolean,
): Promise<void> {
  if (existsSync(adapter)) return;
  const judged = `${workFolder}/judged.jsonl`;
  if (!existsSync(judged)) {
    const files = await Promise.all(["steam", "youtube", "tweets-2020"].map((name) => poolPosts(resources, name)));
    const posts = files.flatMap((file) => hardPosts(file, 200)).filter((text) => !isTestCopy(text));
    python(
      "english/teacher/judge.py",
      jsonLines(
        "hard",
        posts.map((text) => ({ text })),
      ),
      judged,
    );
  }
  python("english/teacher/fine_tune.py", jsonLines("curriculum", curriculum(gold, isTestCopy)), judged, adapter);
}

/** The teacher's texts with its scores. */
export async function scoredExamples(resources: Resources, semeval: Gold): Promise<Record<ScoredName, Example[]>> {
  function scored(name: string, texts: readonly string[]): Example[] {
    function score(path: string): void {
      const rows = texts.map((text) => teacherInput(text, possibleTargets(text)));
      python("english/teacher/score.py", adapter, jsonLines(name, rows), path);
    }
    return storedScores(pathOf(`../scores/${name}`), texts, (bytes) => readScores(texts, bytes), score);
  }
  const sets = Object.entries(await scoredTexts(resources, semeval));
  return Object.fromEntries(sets.map(([name, texts]) => [name, scored(name, texts)])) as Record<ScoredName, Example[]>;
}
