import { randomBytes } from "node:crypto";
import { appendFileSync, constants, createReadStream } from "node:fs";
import { copyFile, link, mkdir, readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { z } from "zod";
import { SenttwiError } from "../../errors.js";
import { fileFault } from "../../io/bytes/file-faults.js";
import { sha256 } from "../../io/bytes/sha256.js";
import { writeWhole } from "../../io/bytes/write-whole.js";
import { canonical } from "./canonical.js";
import { configurationOf, difference, type Identity, parseIdentity } from "./identity.js";
import { type FitName, type FitRecord, type FitStore, fitKey } from "./scoring.js";

// A tuning folder. Each run adds to a log of its own and changes no other, so runs need no lock.

export const fileNames = { identity: "search.json", logs: "fits", best: "best.json", trials: "trials.json" } as const;

const count = z.int().min(0);
const name = z.object({ params: z.array(z.record(z.string(), z.unknown())), fold: count, share: z.number() });
const recordSchema = z.union([
  name.extend({ cells: z.array(z.tuple([count, count, count])) }),
  name.extend({ error: z.string() }),
]);

/** Starts the name of each log, so that one copied in from another search is known. */
const tagOf = (identity: Identity): string => sha256(canonical(identity)).slice(0, 12);
const uniqueName = (): string => randomBytes(6).toString("hex");

export class TuningFolder implements FitStore {
  /** Lines of the logs that could not be read, as when a run was killed while it wrote one. */
  damagedLines = 0;
  readonly #records = new Map<string, FitRecord>();
  readonly #tag: string;
  readonly #log: string;

  private constructor(
    readonly path: string,
    readonly identity: Identity,
  ) {
    this.#tag = tagOf(identity);
    this.#log = join(path, fileNames.logs, `${this.#tag}-${uniqueName()}.jsonl`);
  }

  /** Opens the folder of this search, or makes it, and takes in the fits of `parts`. Another search's is refused. */
  static async open(path: string, called: Identity, parts: readonly string[] = []): Promise<TuningFolder> {
    const merged = await Promise.all(parts.map((part) => TuningFolder.#read(part, called, "Leave it out of --merge.")));
    const refuse = (error: unknown): never => {
      throw fileFault(error, path, "written");
    };
    await claim(path, merged[0]?.identity ?? called).catch(refuse);
    const folder = await TuningFolder.#read(path, called, "Choose another --out, or repeat that search's command.");
    const resolved = ({ identity }: TuningFolder): string => canonical([identity.foldOf, configurationOf(identity)]);
    const stranger = merged.find((part) => resolved(part) !== resolved(folder));
    if (stranger)
      throw new SenttwiError(
        `${stranger.path} has other folds or defaults than ${path}, from another version.\nLeave it out of --merge.`,
      );
    await mkdir(join(path, fileNames.logs), { recursive: true }).catch(refuse);
    for (const part of merged) {
      for (const record of part.#records.values()) if (folder.#lacks(record)) folder.add(record);
      folder.damagedLines += part.damagedLines;
    }
    return folder;
  }

  static async #read(path: string, called: Identity, wayOut: string): Promise<TuningFolder> {
    const file = join(path, fileNames.identity);
    const text = await readFile(file, "utf8").catch((error: unknown) => {
      throw fileFault(error, file, "read");
    });
    const folder = new TuningFolder(path, parseIdentity(text, file));
    const other = difference(folder.identity, called);
    if (other) throw new SenttwiError(`${path} holds a search ${other}.\n${wayOut}`);
    const logs = await readdir(join(path, fileNames.logs)).catch(() => []);
    for (const log of logs.filter((entry) => /^[^.].*\.jsonl$/.test(entry)).sort()) await folder.#readLog(log);
    return folder;
  }

  async #readLog(log: string): Promise<void> {
    const file = join(this.path, fileNames.logs, log);
    if (log.split("-")[0] !== this.#tag) {
      throw new SenttwiError(
        `${file} belongs to another search than ${fileNames.identity}.\nMove it out of the folder.`,
      );
    }
    for await (const line of createInterface({ input: createReadStream(file), crlfDelay: Number.POSITIVE_INFINITY })) {
      const record = parseRecord(line);
      if (record === undefined) this.damagedLines++;
      else if (this.#lacks(record)) this.#records.set(fitKey(record), record);
    }
  }

  /** A fit that succeeded takes the place of one that failed. */
  #lacks(record: FitRecord): boolean {
    const known = this.find(record);
    return known === undefined || ("error" in known && "cells" in record);
  }

  find(fit: FitName): FitRecord | undefined {
    return this.#records.get(fitKey(fit));
  }

  add(record: FitRecord): void {
    try {
      appendFileSync(this.#log, `${JSON.stringify(record)}\n`);
    } catch (error) {
      throw fileFault(error, this.#log, "written");
    }
    this.#records.set(fitKey(record), record);
  }
}

function parseRecord(line: string): FitRecord | undefined {
  try {
    const record: FitRecord = JSON.parse(line);
    // Zod's copy would lose a label called "__proto__".
    return recordSchema.safeParse(record).success ? record : undefined;
  } catch {
    return undefined;
  }
}

/** Makes a folder a search's, unless it is one's already. Of two runs that start at once, one's file appears, whole. */
async function claim(path: string, identity: Identity): Promise<void> {
  await mkdir(path, { recursive: true }).catch((error: NodeJS.ErrnoException) => {
    throw error.code === "EEXIST" ? new SenttwiError(`${path} is a file.\nGive --out a folder.`) : error;
  });
  const entries = await readdir(path);
  if (entries.includes(fileNames.identity)) return;
  const foreign = Object.values(fileNames).find((entry) => entries.includes(entry));
  if (foreign) {
    throw new SenttwiError(
      `${path} has a ${foreign}, but no ${fileNames.identity} to say whose.\nChoose another --out.`,
    );
  }
  const [draft, file] = [`.${uniqueName()}.partial`, fileNames.identity].map((entry) => join(path, entry));
  try {
    await writeWhole(draft, `${JSON.stringify(identity)}\n`);
    // Some file systems have no links.
    await link(draft, file).catch(() => copyFile(draft, file, constants.COPYFILE_EXCL));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
  } finally {
    await rm(draft, { force: true });
  }
}
