import { rmSync } from "node:fs";
import { access, constants, open, readlink, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { fileFault } from "./file-faults.js";

export type Content = Uint8Array | string | Iterable<Uint8Array | string> | AsyncIterable<Uint8Array | string>;

/**
 * Writes a file whole or not at all: a failure leaves what was there. A link is followed, and a file keeps its
 * permissions. A device or a pipe cannot be replaced, so it is written to as it is.
 */
export async function writeWhole(path: string, content: Content): Promise<void> {
  try {
    const existing = await stat(path).catch(() => undefined);
    if (existing && !existing.isFile()) return await writeFile(path, content);
    // The shell opened it, perhaps with ">>".
    if (/^\/(dev|proc\/self)\/(stdout|stderr|fd\/\d+)$/.test(path))
      return await writeFile(path, content, { flag: "a" });
    if (existing) await access(path, constants.W_OK);
    await replace(await followLinks(path), content, existing?.mode);
  } catch (error) {
    throw fileFault(error, path, "written");
  }
}

/** Fails now where `writeWhole` would, so that long work is not done for nothing. */
export async function refuseUnwritable(path: string): Promise<void> {
  try {
    const existing = await stat(path).catch(() => undefined);
    if (existing?.isDirectory()) await writeFile(path, "");
    await access(existing ? path : dirname(path), constants.W_OK);
  } catch (error) {
    throw fileFault(error, path, "written");
  }
}

/** Changes whenever a file does. It is empty for a file that is missing or has nothing in it, and for a device. */
export async function versionOf(path: string): Promise<string> {
  const stats = await stat(path).catch(() => undefined);
  return stats?.isFile() && stats.size > 0 ? `${stats.ino} ${stats.size} ${stats.mtimeMs}` : "";
}

/** Where a path leads, even if nothing is there yet. */
async function followLinks(path: string): Promise<string> {
  try {
    return await realpath(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
    const target = await readlink(path).catch(() => undefined);
    return target === undefined ? path : followLinks(resolve(await realpath(dirname(path)), target));
  }
}

async function replace(path: string, content: Content, mode: number | undefined): Promise<void> {
  const partial = join(dirname(path), `.${basename(path).slice(0, 50)}.${Math.random().toString(36).slice(2)}.partial`);
  const forget = removeOnExit(partial);
  try {
    const file = await open(partial, "wx", mode);
    try {
      if (mode !== undefined) await file.chmod(mode);
      await writeFile(file, content);
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(partial, path);
  } finally {
    await rm(partial, { force: true });
    forget();
  }
}

const unfinished = new Set<string>();
const signals = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Removes a file if the process ends before the function that this gives is called. */
function removeOnExit(path: string): () => void {
  if (unfinished.size === 0) listen("on");
  unfinished.add(path);
  return () => {
    unfinished.delete(path);
    if (unfinished.size === 0) listen("off");
  };
}

function listen(how: "on" | "off"): void {
  process[how]("exit", removeUnfinished);
  for (const signal of signals) process[how](signal, endBySignal);
}

function removeUnfinished(): void {
  for (const path of unfinished) rmSync(path, { force: true });
}

function endBySignal(signal: NodeJS.Signals): void {
  // A program that handles the signal itself decides whether to end.
  if (process.listenerCount(signal) > 1) return;
  removeUnfinished();
  listen("off");
  process.kill(process.pid, signal);
}
