import { mkdtempSync, rmSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { stringify } from "csv-stringify/sync";
import { semevalProtocol } from "../src/experiments/protocols.js";
import { Random } from "../src/math/random.js";
import { openResources } from "../src/resources/open.js";

/** Removed when the benchmark ends. */
export const scratch: string = mkdtempSync(join(tmpdir(), "senttwi-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

const { train, test } = await semevalProtocol(openResources(), 2017);
const random = new Random(1);
/** Shuffled, so that a small file is like a large one. Each text is kept as the inside of a quoted cell. */
const posts = [...train, ...test]
  .map(({ text, label }) => ({
    cell: stringify([[text]], { quoted: true, eof: false }).slice(1, -1),
    label,
    key: random.uniform(),
  }))
  .toSorted((a, b) => a.key - b.key);

const newWord = (): string =>
  random
    .bits()
    .toString(26)
    .replace(/\d/g, (digit) => "qrstuvwxyz"[Number(digit)]);

/** Writes a CSV of SemEval's tweets, over and over, with an id, a time and a label. It can add two new words to each. */
export async function writePosts(count: number, hasNewWords = false): Promise<string> {
  const rowOf = (row: number): string => {
    const { cell, label } = posts[row % posts.length];
    const time = new Date(Date.UTC(2025, 0) + 5000 * row).toISOString();
    return `1900000000${1e8 + row},${time},${label},"${cell}${hasNewWords ? ` ${newWord()} #${newWord()}` : ""}"\n`;
  };
  function* chunks(): Iterable<string> {
    yield "id,created_at,label,text\n";
    for (let start = 0; start < count; start += 5000) {
      yield Array.from({ length: Math.min(5000, count - start) }, (_, offset) => rowOf(start + offset)).join("");
    }
  }
  const path = join(scratch, `${count}${hasNewWords ? "-new" : ""}.csv`);
  await writeFile(path, chunks());
  return path;
}
