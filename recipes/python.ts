// Runs the recipes' Python, which fine-tunes transformers, in an environment of its own.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const pathOf = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** Holds the environment, the rows and the checkpoints. */
export const workFolder: string = pathOf("../.scratch/recipes");

/** `script` is a path from recipes/. */
export function python(script: string, ...values: string[]): void {
  const run = (program: string, ...own: string[]): unknown => execFileSync(program, own, { stdio: "inherit" });
  if (!existsSync(`${workFolder}/python`)) run("python3", "-m", "venv", `${workFolder}/python`);
  run(`${workFolder}/python/bin/pip`, "install", "--quiet", "--requirement", pathOf("requirements.txt"));
  run(`${workFolder}/python/bin/python`, pathOf(script), ...values);
}

/** Writes rows for the Python to read, and returns the file's path. */
export function jsonLines(name: string, rows: readonly object[]): string {
  mkdirSync(workFolder, { recursive: true });
  writeFileSync(`${workFolder}/${name}.jsonl`, rows.map((row) => `${JSON.stringify(row)}\n`).join(""));
  return `${workFolder}/${name}.jsonl`;
}
