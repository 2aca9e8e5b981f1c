import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { cli, scratchFolder } from "./command.js";
import { jsonLines } from "./files.js";
import { listening } from "./serving.js";

/** A folder with posts.jsonl, and a way to run `senttwi label` there. `shell` runs before it, to set a limit. */
export function labellingPlace(posts, args = []) {
  const cwd = scratchFolder();
  const writePosts = (all) =>
    writeFileSync(join(cwd, "posts.jsonl"), jsonLines(...all.map(({ id, text }) => ({ id, text }))));
  writePosts(posts);
  async function start({ port = 0, shell = ":" } = {}) {
    const call = [
      process.execPath,
      cli,
      "label",
      "posts.jsonl",
      "--out",
      "labels.csv",
      "--port",
      String(port),
      ...args,
    ];
    const child = spawn("sh", ["-c", `${shell}; exec "$@"`, "sh", ...call], { cwd });
    onTestFinished(() => child.kill("SIGKILL"));
    const server = await listening(child);
    const ask = async (path, body) => {
      const response = await fetch(`${server.url}/${path}`, body && { method: "POST", body: JSON.stringify(body) });
      return { status: response.status, ...(await response.json()) };
    };
    const decide = (post, label, from) => ask("change", { post, from, to: { label, mark: label ? "" : "skipped" } });
    const kill = () => child.kill("SIGKILL") && server.exited;
    return { ...server, ask, decide, kill };
  }
  return { cwd, out: join(cwd, "labels.csv"), writePosts, start };
}

const subjects = {
  bags: ["suitcase", "luggage", "bag"],
  delays: ["delay", "wait", "late"],
  food: ["meal", "coffee", "snack"],
};

/** Invented posts that name their label plainly. One in ten is about food. */
export const plainPosts = (count) =>
  Array.from({ length: count }, (_, row) => {
    const label = row % 10 === 0 ? "food" : row % 2 ? "bags" : "delays";
    return { id: `p${row}`, text: `About the ${subjects[label][row % 3]} and the ${label} on trip ${row}`, label };
  });
