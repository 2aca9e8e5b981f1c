import { mkdir, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import packageManifest from "../../package.json" with { type: "json" };
import { sha256 } from "../io/bytes/sha256.js";
import { writeWhole } from "../io/bytes/write-whole.js";
import { decodePlainData, encodePlainData, type Stamp } from "../storage/plain-data.js";
import { cacheFolder } from "./folders.js";

// The cache only saves time. Whatever goes wrong with it, the value is made again.

/** A value, with the hash of each file that it was made from. */
export interface Derived<Value> {
  readonly value: Value;
  readonly inputs: readonly { readonly file: string; readonly sha256: string }[];
}

const stamp: Stamp = { format: "senttwi cache", version: 1 };

function pathOf(key: string): string {
  const readable = key.replace(/\W+/g, "-").slice(0, 40);
  return join(cacheFolder(), "derived", `${readable}-${sha256(`${packageManifest.version} ${key}`).slice(0, 16)}`);
}

export async function readDerived<Value>(key: string): Promise<Derived<Value> | undefined> {
  try {
    return decodePlainData(await readFile(pathOf(key)), stamp).data as Derived<Value>;
  } catch {
    return undefined;
  }
}

export async function writeDerived(key: string, derived: Derived<unknown>): Promise<void> {
  const bytes = encodePlainData(derived, stamp);
  await mkdir(dirname(pathOf(key)), { recursive: true })
    .then(() => writeWhole(pathOf(key), bytes))
    .catch(() => {});
}
