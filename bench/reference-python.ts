import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const path = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url));

/**
 * Runs a script of bench/ in the reference Python (scikit-learn, vadersentiment, fastText), which is installed on first
 * use. Returns the JSON value that the script prints.
 */
export function referencePython<Result>(script: string, args: readonly string[] = [], input = ""): Result {
  execFileSync("bash", [path("../scripts/reference-env.sh")], { stdio: ["ignore", 2, 2] });
  const output = execFileSync(path("../.reference/bin/python"), [path(script), ...args], {
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 30,
    stdio: ["pipe", "pipe", 2],
  });
  return JSON.parse(output);
}
