import { basename } from "node:path";
import { SenttwiError } from "../errors.js";
import { refuseUnwritable, versionOf, writeWhole } from "../io/bytes/write-whole.js";
import { nameLabels } from "../labels.js";
import { type Cells, emptyTable, type KeptFormat, type KeptTable, type Row, readTable } from "./kept-table.js";
import { type Entry, readEntries, tableFormat } from "./label-table.js";
import { type DrawnPost, identityOf, type PlainPost, type Verdict } from "./protocol.js";

/** A row, and what it says if it holds a post. */
interface Line {
  readonly row: Row;
  readonly entry?: Entry;
}

/** Gives each row's post as the input has it, or else as the row does. */
export type Link = (rows: readonly PlainPost[]) => readonly PlainPost[];

const entriesOf = (lines: readonly Line[]): Entry[] => lines.flatMap(({ entry }) => entry ?? []);

/**
 * The labels of a session, in the order in which they were given. Each change replaces the file whole, so a kill or a
 * full disk leaves the last complete one. No row is ever removed. Calls must not overlap.
 */
export class LabelsFile {
  readonly path: string;
  readonly #format: KeptFormat;
  readonly #link: Link;
  #table: KeptTable;
  #lines: readonly Line[] = [];
  /** A file that another program wrote can have a post twice. The first row is the one that changes. */
  #places = new Map<string, number>();
  #version = "";

  private constructor(path: string, link: Link) {
    [this.path, this.#link] = [path, link];
    this.#format = tableFormat(path, ["csv", "tsv", "jsonl"]);
    this.#table = emptyTable(this.#format);
  }

  /** Labels that differ from the `known` ones only in spelling are given their names. */
  static async open(path: string, known: readonly string[], link: Link = (rows) => rows): Promise<LabelsFile> {
    const file = new LabelsFile(path, link);
    await refuseUnwritable(path);
    await file.#takeIn(known);
    return file;
  }

  get entries(): Entry[] {
    return entriesOf(this.#lines);
  }

  get(post: PlainPost): Entry | undefined {
    return this.#lines[this.#places.get(identityOf(post)) ?? -1]?.entry;
  }

  /** Takes in what another program has done to the file, and says so. Rows that it has lost are put back. */
  async refresh(known: readonly string[]): Promise<string | undefined> {
    if ((await versionOf(this.path)) === this.#version) return undefined;
    const lost = await this.#takeIn(known);
    if (lost > 0) {
      this.#version = "overdue";
      await this.save();
    }
    const restored = lost > 0 ? ` ${lost === 1 ? "One row was" : `${lost} rows were`} missing, and put back.` : "";
    return `${basename(this.path)} was changed by another program, and has been read again.${restored}`;
  }

  /** If the file cannot be written, nothing changes. */
  set({ id, text, drawn }: DrawnPost, verdict: Verdict): Promise<void> {
    const place = this.#places.get(identityOf({ id, text }));
    return this.#write(
      place === undefined
        ? [...this.#lines, this.#added({ id, text, drawn, ...verdict })]
        : this.#lines.with(place, this.#changed(this.#lines[place], verdict)),
    );
  }

  rename(from: string, label: string): Promise<void> {
    return this.#write(this.#lines.map((line) => (line.entry?.label === from ? this.#changed(line, { label }) : line)));
  }

  save(): Promise<void> {
    return this.#write(this.#lines);
  }

  #added(entry: Entry): Line {
    const { id, text, label, drawn = "", mark } = entry;
    return { row: this.#table.changed(undefined, { id, text, label, drawn, mark }), entry };
  }

  #changed({ row, entry }: Line, cells: Cells & Partial<Verdict>): Line {
    return { row: this.#table.changed(row, cells), entry: entry && { ...entry, ...cells, drawn: entry.drawn } };
  }

  async #write(lines: readonly Line[]): Promise<void> {
    await writeWhole(this.path, this.#table.spell(lines.map(({ row }) => row)));
    this.#hold(lines, await versionOf(this.path));
  }

  #hold(lines: readonly Line[], version: string): void {
    const places = lines.flatMap(({ entry }, place) => (entry ? [[identityOf(entry), place] as const] : []));
    [this.#lines, this.#places, this.#version] = [lines, new Map(places.reverse()), version];
  }

  /** Reads the file over the entries, and counts those that it lacks. */
  async #takeIn(known: readonly string[]): Promise<number> {
    const version = await versionOf(this.path);
    const [rows, table] = version === "" ? [[], emptyTable(this.#format)] : await this.#read();
    if ((await versionOf(this.path)) !== version) return this.#takeIn(known);
    const names = nameLabels(rows.map(({ label }) => label).filter(Boolean), known);
    const posts = this.#link(rows);
    const entries = new Map(
      rows.map(({ line, label, drawn, mark }, at): [number, Entry] => [
        line,
        { id: posts[at].id, text: posts[at].text, label: names.get(label) ?? label, drawn, mark },
      ]),
    );
    // A row whose post the input lacks has no link, and a spreadsheet may have rounded its id.
    const identities = new Set(posts.map(identityOf));
    const strayTexts = new Set(posts.filter((post) => !this.get(post)).map(({ text }) => text));
    const lost = this.entries.filter((entry) => !identities.has(identityOf(entry)) && !strayTexts.has(entry.text));
    this.#table = table;
    const kept = Array.from(table.rows, ([line, row]) => ({ row, entry: entries.get(line) }));
    this.#hold([...kept, ...lost.map((entry) => this.#added(entry))], version);
    return lost.length;
  }

  async #read() {
    try {
      return [await readEntries(this.path), await readTable(this.path, this.#format)] as const;
    } catch (error) {
      if (!(error instanceof SenttwiError)) throw error;
      const [cause] = error.message.split("\n");
      const cure = /not UTF-8/.test(cause) ? 'Save it as "CSV UTF-8"' : "Mend it";
      throw new SenttwiError(`${cause}\nIt is left as it is. ${cure}, or give another file as --out.`);
    }
  }
}
