import { createHash } from "node:crypto";
import { mkdir, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { messageOf, SenttwiError } from "../errors.js";
import { fileFault } from "../io/bytes/file-faults.js";
import { sha256 } from "../io/bytes/sha256.js";
import { writeWhole } from "../io/bytes/write-whole.js";
import type { Source } from "./manifest.js";

export type Status = "present" | "missing" | "differs";

const silenceSeconds = 60;

const gitBlobId = (bytes: Uint8Array): string =>
  createHash("sha1").update(`blob ${bytes.length}\0`).update(bytes).digest("hex");

function isGenuine(source: Source, bytes: Uint8Array): boolean {
  return sha256(bytes) === source.sha256 || (source.gitBlob !== undefined && gitBlobId(bytes) === source.gitBlob);
}

export async function statusOf(source: Source, folder: string): Promise<Status> {
  const path = join(folder, source.file);
  try {
    return isGenuine(source, await readFile(path)) ? "present" : "differs";
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return "missing";
    throw fileFault(error, path, "read");
  }
}

async function download(url: string, mostBytes: number, onBytes: (count: number) => void): Promise<Buffer> {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(new Error(`nothing came for ${silenceSeconds} s`)), silenceSeconds * 1000);
  try {
    const response = await fetch(url, { signal: abort.signal });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of response.body ?? []) {
      timer.refresh();
      size += chunk.length;
      if (size > mostBytes) throw new Error("the server sent more than this file has");
      chunks.push(chunk);
      onBytes(size);
    }
    return Buffer.concat(chunks);
  } finally {
    clearTimeout(timer);
    abort.abort();
  }
}

/** Nothing reaches the disk until the whole file has come and its hash is right. The largest has 21 MB. */
export async function fetchSource(
  source: Source,
  url: string,
  folder: string,
  onBytes: (count: number) => void = () => {},
): Promise<void> {
  const refusal = (cause: string, wayOut: string): Error =>
    new SenttwiError(`${source.file} cannot be fetched from ${url}: ${cause}.\nIt was not saved. ${wayOut}`);
  // The size of the copy that only git's id pins is not known.
  const bytes = await download(url, source.bytes * (source.gitBlob ? 2 : 1), onBytes).catch((error: Error) => {
    const cause = error.cause ? `${error.message} (${messageOf(error.cause)})` : error.message;
    throw refusal(cause, "Run the command again, or name another server with --mirror.");
  });
  if (!isGenuine(source, bytes)) {
    throw refusal(
      `the ${bytes.length} bytes that came do not have its hash`,
      "Try again, or name another server with --mirror.",
    );
  }
  const path = join(folder, source.file);
  await mkdir(dirname(path), { recursive: true }).catch((error: unknown) => {
    throw fileFault(error, dirname(path), "written");
  });
  await writeWhole(path, bytes);
}
