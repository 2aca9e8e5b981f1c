import { stat } from "node:fs/promises";
import { basename } from "node:path";
import { SenttwiError } from "../errors.js";
import { refuseUnwritable, writeWhole } from "../io/bytes/write-whole.js";
import { nameLabels } from "../labels.js";
import { type Entry, readEntries, spellEntries, type TableFormat, tableFormat } from "./label-table.js";
import { identityOf } from "./protocol.js";

/** Changes whenever a file does. It is empty for a file that is missing or has nothing in it. */
export async function versionOf(path: string): Promise<string> {
  const stats = await stat(path).catch(() => undefined);
  return stats?.isFile() && stats.size > 0 ? `${stats.ino} ${stats.size} ${stats.mtimeMs}` : "";
}

/**
 * The labels of a session, in the order in which they were given. Each change replaces the file whole, so a kill or a
 * full disk leaves the last complete one. Calls must not overlap.
 */
export class LabelsFile {
  readonly path: string;
  readonly #format: TableFormat;
  /** A file that another program wrote can have a post twice. The later rows are only kept. */
  #entries = new Map<string, Entry>();
  #version = "";

  private constructor(path: string) {
    this.path = path;
    this.#format = tableFormat(path, ["csv", "tsv", "jsonl"]);
  }

  /** Labels that differ from the `known` ones only in spelling are given their names. */
  static async open(path: string, known: readonly string[]): Promise<LabelsFile> {
    const file = new LabelsFile(path);
    await refuseUnwritable(path);
    await file.#takeIn(known);
    return file;
  }

  get entries(): Entry[] {
    return [...this.#entries.values()];
  }

  get(identity: string): Entry | undefined {
    return this.#entries.get(identity);
  }

  /** Takes in what another program has done to the file, and says so. Rows that it has lost are put back. */
  async refresh(known: readonly string[]): Promise<string | undefined> {
    if ((await versionOf(this.path)) === this.#version) return undefined;
    const lost = await this.#takeIn(known);
    if (lost > 0) await this.#write(this.#entries, true);
    const restored = lost > 0 ? ` ${lost === 1 ? "One row was" : `${lost} rows were`} missing, and put back.` : "";
    return `${basename(this.path)} was changed by another program, and has been read again.${restored}`;
  }

  /** Sets or removes a post's row. If the file cannot be written, nothing changes. */
  async set(identity: string, entry: Entry | undefined): Promise<void> {
    const entries = new Map(this.#entries);
    if (entry) entries.set(identity, entry);
    else entries.delete(identity);
    await this.#write(entries, false);
  }

  async #write(entries: Map<string, Entry>, isOverdue: boolean): Promise<void> {
    if (isOverdue) this.#version = "overdue";
    await writeWhole(this.path, spellEntries([...entries.values()], this.#format));
    [this.#entries, this.#version] = [entries, await versionOf(this.path)];
  }

  /** Reads the file over the entries, and counts those that it lacks. */
  async #takeIn(known: readonly string[]): Promise<number> {
    const version = await versionOf(this.path);
    const rows = await (version === "" ? Promise.resolve([]) : readEntries(this.path)).catch((error: unknown) => {
      if (!(error instanceof SenttwiError)) throw error;
      const [cause] = error.message.split("\n");
      throw new SenttwiError(`${cause}\nIt is left as it is. Mend it, or give another file as --out.`);
    });
    const names = nameLabels(rows.map(({ label }) => label).filter(Boolean), known);
    // A spreadsheet rounds long ids, so a row is also known by its text.
    const identities = new Set(rows.map(identityOf));
    const strayTexts = new Set(rows.filter((row) => !this.#entries.has(identityOf(row))).map(({ text }) => text));
    const lost = this.entries.filter((entry) => !identities.has(identityOf(entry)) && !strayTexts.has(entry.text));
    const entries = new Map<string, Entry>();
    for (const row of [...rows, ...lost]) {
      const identity = identityOf(row);
      const key = entries.has(identity) ? `${identity}${entries.size}` : identity;
      entries.set(key, { ...row, label: names.get(row.label) ?? row.label });
    }
    [this.#entries, this.#version] = [entries, version];
    return lost.length;
  }
}
