import { createReadStream, fstatSync } from "node:fs";
import { stat } from "node:fs/promises";
import { pipeline, Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { fileFault } from "./file-faults.js";

/** Enough of a file to tell its format and its columns. */
const headBytes = 2 ** 16;
/** A pipe that has given a whole line and then nothing for this long is live: its reader must not wait for more. */
const pauseMilliseconds = 100;

export interface Bytes {
  /** The first bytes, after any gzip is undone. */
  readonly head: Buffer;
  /** Whether `head` is all there is. */
  readonly isWhole: boolean;
  /** Whether they are those of a file on disk, which can be read again from any position. */
  readonly isSeekable: boolean;
  /** All bytes, from the first. They can be read once. */
  readonly chunks: AsyncIterable<Buffer>;
  /** Why reading failed right after `head`, if it did. */
  readonly fault?: unknown;
  close(): void;
}

/** Opens a file, or standard input for "-". */
export async function openBytes(path: string): Promise<Bytes> {
  const isFile = await (path === "-" ? fstatSync(0).isFile() : isRegularFile(path));
  const stream = path === "-" ? process.stdin : createReadStream(path);
  const close = (): void => void stream.destroy();
  const plain = await peek(stream, !isFile);
  if (plain.fault) throw fileFault(plain.fault, path, "read");
  if (!startsWith(plain.head, "\x1f\x8b")) return { ...plain, isSeekable: isFile && path !== "-", close };
  const unpacked = pipeline(Readable.from(plain.chunks), createGunzip({ chunkSize: headBytes }), () => {});
  return { ...(await peek(unpacked, !isFile)), isSeekable: false, close };
}

/** False for a pipe or a device. A missing file is an error. */
export async function isRegularFile(path: string): Promise<boolean> {
  try {
    return (await stat(path)).isFile();
  } catch (error) {
    throw fileFault(error, path, "read");
  }
}

export function startsWith(bytes: Buffer, signature: string): boolean {
  return bytes.toString("latin1", 0, signature.length) === signature;
}

async function peek(stream: Readable, mayPause: boolean): Promise<Omit<Bytes, "isSeekable" | "close">> {
  const iterator: AsyncIterator<Buffer> = stream[Symbol.asyncIterator]();
  const seen: Buffer[] = [];
  let next = iterator.next();
  let [size, hasLine, isWhole] = [0, false, false];
  let fault: unknown;
  try {
    // A first line that is longer than the head, such as a page of tweets, is taken whole if that is within reason.
    while (size < (hasLine ? headBytes : 64 * headBytes)) {
      const result = await (mayPause && hasLine ? unlessPaused(next) : next);
      isWhole = result?.done === true;
      if (result === undefined || isWhole) break;
      seen.push(result.value);
      size += result.value.length;
      hasLine ||= result.value.includes("\n");
      next = iterator.next();
    }
  } catch (error) {
    fault = error;
  }
  // A failure is met again by whoever reads that far.
  next.catch(() => {});
  const head = Buffer.concat(seen);
  async function* chunks(): AsyncIterable<Buffer> {
    yield head;
    for (let result = await next; !result.done; result = await iterator.next()) yield result.value;
  }
  return { head, isWhole, fault, chunks: chunks() };
}

function unlessPaused<Result>(next: Promise<Result>): Promise<Result | undefined> {
  return new Promise((resolve, reject) => {
    // The second wait lets bytes in that arrived while this thread was busy.
    const timer = setTimeout(() => setImmediate(resolve, undefined), pauseMilliseconds);
    next.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
