// Lets the same command go on after a kill. Each finished step is a file in the cache, named by all that decides its
// result, and is removed when the whole run has ended well. A step holds classes and scores, and no text.
import { createHash } from "node:crypto";
import { mkdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import manifest from "../../../package.json" with { type: "json" };
import { messageOf } from "../../errors.js";
import { sha256 } from "../../io/bytes/sha256.js";
import { writeWhole } from "../../io/bytes/write-whole.js";
import type { LabelledSet } from "../../pipeline/labelled-set.js";
import { cacheFolder, resourceFolder } from "../../resources/folders.js";
import { fileDigests } from "../tune/store-identity.js";
import type { Outcome } from "./fold-runner.js";
import type { Fitter } from "./schedule.js";

/** Gives what `make` gave for this key in a run that was interrupted, or else runs it. */
export type Checkpoint = <Value>(
  key: readonly unknown[],
  make: () => Promise<Value>,
  isWorthKeeping?: (value: Value) => boolean,
) => Promise<Value>;

/** `note` is told when steps are found done, and when none can be kept. */
export async function withCheckpoints<Result>(
  { resources, note }: { readonly resources?: string; readonly note: (message: string) => void },
  use: (checkpoint: Checkpoint) => Promise<Result>,
): Promise<Result> {
  const folder = join(cacheFolder(), "runs");
  const paths = new Set<string>();
  let [isResumed, canKeep] = [false, true];
  const checkpoint: Checkpoint = async (key, make, isWorthKeeping = () => true) => {
    const path = join(folder, sha256(JSON.stringify([manifest.version, resourceFolder(resources), key])));
    const isNew = paths.size < paths.add(path).size;
    const found = await readFile(path)
      .then(deserialize)
      .catch(() => undefined);
    if (found !== undefined) {
      if (isNew && !isResumed) note("Going on with the finished fits of an interrupted run.");
      isResumed ||= isNew;
      return found;
    }
    const value = await make();
    if (!canKeep || !isWorthKeeping(value)) return value;
    try {
      await mkdir(folder, { recursive: true });
      await writeWhole(path, serialize(value));
    } catch (error) {
      if (canKeep) note(`If this run is interrupted, it will start anew: ${messageOf(error).split("\n")[0]}`);
      canKeep = false;
    }
    return value;
  };
  const result = await use(checkpoint);
  await Promise.allSettled(Array.from(paths, (path) => rm(path)));
  return result;
}

/** Stands for some posts and their labels in a key. */
export function digestOf(...sets: readonly LabelledSet[]): string {
  const hash = createHash("sha256");
  for (const { documents, labels, labelNames } of sets) {
    hash.update(JSON.stringify([labelNames, labels.length]));
    for (const [row, { text, mentions }] of documents.entries())
      hash.update(JSON.stringify([text, mentions, labels[row]]));
  }
  return hash.digest("hex");
}

/** A fitter that repeats no fit of an interrupted run, but for one that failed. `model` is what fits continue from. */
export function resumable(fitter: Fitter, checkpoint: Checkpoint, model?: string): Fitter {
  const { set, foldOf } = fitter.splits;
  const splits = [digestOf(set), sha256(foldOf.join())];
  const files = new Map<unknown, Promise<string[]>>();
  return {
    ...fitter,
    async fitChain(chain, deadline) {
      const [{ configuration }] = chain;
      if (!files.has(configuration)) files.set(configuration, fileDigests(configuration, model));
      const fits = chain.map((fit) => [fit.configuration, fit.seed, fit.fold, fit.share]);
      const isWhole = (outcomes: Outcome[]): boolean =>
        outcomes.filter((outcome) => "predicted" in outcome).length === chain.length;
      return checkpoint(
        [splits, await files.get(configuration), fits],
        () => fitter.fitChain(chain, deadline),
        isWhole,
      );
    },
  };
}
