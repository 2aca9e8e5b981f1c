import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { z } from "zod";
import { SenttwiError } from "../errors.js";
import { writeWhole } from "../io/bytes/write-whole.js";
import { tryParseJson } from "../io/json/json-text.js";
import { nameLabels } from "../labels.js";

const savedList = z.object({ given: z.array(z.string()).optional(), labels: z.array(z.string()) });

/**
 * The labels on offer, in the order of their keys. A labels file shows neither that order nor a label without posts, so
 * the list is kept in a hidden file beside it.
 */
export class LabelList {
  readonly #path: string;
  /** The `--labels` that the list began with. */
  readonly #given: readonly string[] | undefined;
  #names: readonly string[];
  #saved: readonly string[] | undefined;

  private constructor(path: string, given: readonly string[] | undefined, names: readonly string[]) {
    [this.#path, this.#given, this.#names] = [path, given, names];
  }

  /** The list as it was left, unless other labels are `given` now, or the labels file is gone. */
  static async beside(labelsPath: string, given: readonly string[] | undefined): Promise<LabelList> {
    const path = join(dirname(labelsPath), `.${basename(labelsPath)}.keys`);
    if (!existsSync(path) || !existsSync(labelsPath)) return new LabelList(path, given, given ?? []);
    const { data } = savedList.safeParse(tryParseJson(await readFile(path, "utf8").catch(() => "")));
    if (!data) throw new SenttwiError(`${path}, the list of the labels' keys, cannot be read.\nMend it or remove it.`);
    const goesOn = given === undefined || JSON.stringify(given) === JSON.stringify(data.given);
    return goesOn ? new LabelList(path, data.given, data.labels) : new LabelList(path, given, given);
  }

  get names(): readonly string[] {
    return this.#names;
  }

  /** "Positive" is the label "positive", as it will be to `train`. */
  named(spelling: string, among = this.#names): string {
    return among.includes(spelling) ? spelling : (nameLabels([spelling], among).get(spelling) ?? spelling);
  }

  add(names: readonly string[]): void {
    const all = new Set([...this.#names, ...names]);
    if (all.size > this.#names.length) this.#names = [...all];
  }

  /** The label keeps its key, unless it joins another. */
  rename(from: string, to: string): void {
    const others = this.#names.filter((name) => name !== from);
    this.#names = others.includes(to) ? others : this.#names.map((name) => (name === from ? to : name));
  }

  /** Writes the list if it has changed. */
  async save(): Promise<void> {
    const labels = this.#names;
    if (labels !== this.#saved) await writeWhole(this.#path, `${JSON.stringify({ given: this.#given, labels })}\n`);
    this.#saved = labels;
  }
}
