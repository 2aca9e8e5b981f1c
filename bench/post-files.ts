import { mkdtempSync, rmSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { semevalProtocol } from "../src/experiments/protocols.js";
import { Random } from "../src/math/random.js";
import { openResources } from "../src/resources/open.js";

/** Removed when the benchmark ends. */
export const scratch: string = mkdtempSync(join(tmpdir(), "senttwi-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** A path in a folder of its own. */
export const scratchPath = (name: string): string => join(mkdtempSync(join(scratch, "file-")), name);

/** Writes a file from its header and a function that gives each row. */
export async function writeRows(
  name: string,
  header: string,
  count: number,
  rowOf: (row: number) => string,
): Promise<string> {
  function* chunks(): Iterable<string> {
    yield header;
    for (let start = 0; start < count; start += 1000) {
      yield Array.from({ length: Math.min(1000, count - start) }, (_, offset) => rowOf(start + offset)).join("");
    }
  }
  const path = scratchPath(name);
  await writeFile(path, chunks());
  return path;
}

const idAndTime = (row: number): string =>
  `1900000000${1e8 + row},${new Date(Date.UTC(2025, 0) + 5000 * row).toISOString()}`;
const quoted = (text: string): string => `"${text.replaceAll('"', '""')}"`;

/** Writes a CSV of these texts, with an id and a time. */
export const writeTexts = (texts: readonly string[]): Promise<string> =>
  writeRows("posts.csv", "id,created_at,text\n", texts.length, (row) => `${idAndTime(row)},${quoted(texts[row])}\n`);

const random = new Random(1);

export const newWord = (): string =>
  random
    .bits()
    .toString(26)
    .replace(/\d/g, (digit) => "qrstuvwxyz"[Number(digit)]);

let labelled: { readonly text: string; readonly label: string }[] | undefined;

/** Writes a CSV of SemEval's tweets, over and over, with an id, a time and a label. It can add two new words to each. */
export async function writePosts(count: number, hasNewWords = false): Promise<string> {
  if (!labelled) {
    const { train, test } = await semevalProtocol(openResources(), 2017);
    // Shuffled, so that a small file is like a large one.
    labelled = random.shuffle([...train, ...test]);
  }
  const posts = labelled;
  return writeRows("posts.csv", "id,created_at,label,text\n", count, (row) => {
    const { text, label } = posts[row % posts.length];
    return `${idAndTime(row)},${label},${quoted(hasNewWords ? `${text} ${newWord()} #${newWord()}` : text)}\n`;
  });
}
