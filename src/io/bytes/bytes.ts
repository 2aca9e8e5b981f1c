import { createReadStream, fstatSync, type Stats } from "node:fs";
import { stat } from "node:fs/promises";
import { pipeline, Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { SenttwiError } from "../../errors.js";
import { limits } from "../../limits.js";
import { fileFault } from "./file-faults.js";

/** Enough of a file to tell its format and its columns. */
export const headBytes = 2 ** 16;

/** Each chunk becomes a block. With smaller ones, more time goes into switching between the threads of the runtime. */
const chunkBytes = 2 ** 18;

/** A file, standard input ("-"), or a file inside an archive. */
export interface Input {
  readonly path: string;
  /** Set where the path is no way to its bytes. */
  readonly open?: () => Readable;
  /** Whether the files of the run are from several folders, as those of a whole export are and one chat's are not. */
  readonly isOneOfMany?: boolean;
  /** Reads a JSON file by its path from this one's folder; undefined if there is none. */
  readonly beside?: (name: string) => Promise<unknown>;
}

export interface Head {
  /** The first bytes, after any gzip is undone. */
  readonly head: Buffer;
  /** Whether `head` is all there is. */
  readonly isWhole: boolean;
}

export interface Bytes extends Head {
  /** Whether they are those of a file on disk, which can be read again from any position. */
  readonly isSeekable: boolean;
  /** All bytes, from the first. They can be read once. */
  readonly chunks: AsyncIterable<Buffer>;
  /** Why reading failed right after `head`, if it did. */
  readonly fault?: unknown;
  close(): void;
}

const held = new Map<string, () => Readable>();

/** Reads each pipe among these paths into memory, for a command that goes through its posts twice. */
export async function holdPipes(paths: readonly string[]): Promise<void> {
  for (const path of paths) {
    if (await canBeReadAgain(path)) continue;
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of (await openBytes({ path }, () => true)).chunks) {
      chunks.push(chunk);
      if ((size += chunk.length) <= limits.heldBytes) continue;
      throw new SenttwiError(
        `A pipe of over ${limits.heldBytes} bytes cannot be read twice.\nSave the posts in a file.`,
      );
    }
    held.set(path, () => Readable.from(chunks));
  }
}

/** `isEnough` says whether the first bytes of a pipe will do for its head. The next may be hours away. */
export async function openBytes(
  { path, open = held.get(path) }: Input,
  isEnough: (head: Buffer) => boolean,
): Promise<Bytes> {
  const isFile = open !== undefined || (path === "-" ? fstatSync(0).isFile() : await isRegularFile(path));
  const stream = open?.() ?? (path === "-" ? process.stdin : createReadStream(path, { highWaterMark: chunkBytes }));
  const close = (): void => void stream.destroy();
  const isGzip = (head: Buffer): boolean => startsWith(head, "\x1f\x8b");
  const plain = await peek(stream, (head) => !isFile && (isGzip(head) || isEnough(head)));
  if (plain.fault) throw fileFault(plain.fault, path, "read");
  if (!isGzip(plain.head)) return { ...plain, isSeekable: isFile && path !== "-" && !open, close };
  const unpacked = pipeline(Readable.from(plain.chunks), createGunzip({ chunkSize: chunkBytes }), () => {});
  return { ...(await peek(unpacked, (head) => !isFile && isEnough(head))), isSeekable: false, close };
}

/** A missing file is an error. */
export async function statsOf(path: string): Promise<Stats> {
  try {
    return await stat(path);
  } catch (error) {
    throw fileFault(error, path, "read");
  }
}

/** False for a pipe or a device. */
export const isRegularFile = async (path: string): Promise<boolean> => (await statsOf(path)).isFile();

/** True for a file, a folder, or a pipe that is held. */
export async function canBeReadAgain(path: string): Promise<boolean> {
  if (held.has(path)) return true;
  const stats = path === "-" ? undefined : await statsOf(path);
  return stats !== undefined && (stats.isFile() || stats.isDirectory());
}

export function startsWith(bytes: Buffer, signature: string): boolean {
  return bytes.toString("latin1", 0, signature.length) === signature;
}

async function peek(
  stream: Readable,
  isEnough: (head: Buffer) => boolean,
): Promise<Omit<Bytes, "isSeekable" | "close">> {
  const iterator: AsyncIterator<Buffer> = stream[Symbol.asyncIterator]();
  const seen: Buffer[] = [];
  let [size, hasLine, isWhole] = [0, false, false];
  let fault: unknown;
  try {
    // A first line that is longer than the head, such as a page of tweets, is taken whole if that is within reason.
    while (size < (hasLine ? headBytes : 64 * headBytes)) {
      const { done, value } = await iterator.next();
      isWhole = done === true;
      if (isWhole) break;
      seen.push(value);
      size += value.length;
      const endsLine = value.includes("\n");
      hasLine ||= endsLine;
      if (endsLine && size < headBytes && isEnough(Buffer.concat(seen))) break;
    }
  } catch (error) {
    fault = error;
  }
  const head = Buffer.concat(seen);
  async function* chunks(): AsyncIterable<Buffer> {
    yield head;
    if (fault) throw fault;
    for (let next = await iterator.next(); !next.done; next = await iterator.next()) yield next.value;
  }
  return { head, isWhole, fault, chunks: chunks() };
}
