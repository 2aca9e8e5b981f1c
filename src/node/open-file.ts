import type { ByteRanges } from "../storage/plain-data.js";
import { fs } from "./fs.js";

const opened = new Map<string, ByteRanges>();

/**
 * One of the package's files, of which only what is asked for is read. It stays open, so that a part which is read later
 * is of the same file, even after an upgrade.
 */
export function openOwnFile(url: URL): ByteRanges {
  const known = opened.get(url.href);
  if (known) return known;
  const descriptor = fs.openSync(url, "r");
  const ranges = {
    length: fs.fstatSync(descriptor).size,
    subarray(start: number, end: number): Uint8Array {
      const bytes = new Uint8Array(end - start);
      return bytes.subarray(0, fs.readSync(descriptor, bytes, 0, bytes.length, start));
    },
  };
  opened.set(url.href, ranges);
  return ranges;
}
