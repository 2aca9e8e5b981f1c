import { existsSync } from "node:fs";
import { basename } from "node:path";
import { quote, SenttwiError } from "../errors.js";
import { versionOf, writeWhole } from "../io/bytes/write-whole.js";
import { formatCount } from "../pages/format.js";
import { type Labelled, learnable } from "../training/held-out.js";
import { type Assistant, type LabelsSoFar, themeSample } from "./assistant.js";
import { Background } from "./background.js";
import type { Choice } from "./choose-posts.js";
import type { LabelList } from "./label-list.js";
import type { Entry } from "./label-table.js";
import type { LabelsFile } from "./labels-file.js";
import type { PostSupply } from "./post-supply.js";
import {
  type Assessment,
  type Card,
  type Change,
  type Changed,
  type Found,
  type PlainPost,
  type Renaming,
  type Saved,
  type State,
  type Verdict,
} from "./protocol.js";

export interface SessionParts {
  readonly supply: PostSupply;
  readonly file: LabelsFile;
  readonly assistant: Assistant;
  /** Whether the assistant's model is slow to read posts, and knows their meaning. */
  readonly isDeep: boolean;
  readonly labels: LabelList;
  /** Each input's path, and its version when it was read. */
  readonly inputs: ReadonlyMap<string, string>;
  readonly modelPath: string;
  readonly names: Pick<State["names"], "input" | "base">;
}

/** A change that was meant for a post as it no longer is. */
export class Conflict extends SenttwiError {
  readonly card: Card;

  constructor(card: Card) {
    const { verdict } = card;
    const now = verdict?.label
      ? `labelled this post ${quote(verdict.label)}`
      : verdict
        ? "skipped this post"
        : "undone this post's label";
    super(`Another tab or program has ${now}, and that stands. Choose again to change it.`);
    this.card = card;
  }
}

/** Enough to go on with while the model is retrained. */
const queueLength = 20;
const listLength = 30;

const verdictOf = (entry: Entry | undefined): Verdict | undefined =>
  entry && (entry.label || entry.mark) ? { label: entry.label, mark: entry.mark } : undefined;
const areSame = (a: Verdict | undefined, b: Verdict | undefined): boolean =>
  a?.label === b?.label && a?.mark === b?.mark;
const plain = ({ text, label }: Entry): Labelled => ({ text, label });

/** One run of `senttwi label`. Nothing that the page waits for waits for a model, but the lists and saving. */
export class Session {
  readonly #parts: SessionParts;
  readonly #learning = new Background(() => this.#learn());
  readonly #reading = new Background(() => this.#read());
  #readCount = 0;
  readonly #notices = new Map<string, string>();
  #queue: readonly Card[] = [];
  /** It stays until it is decided, so that a reload shows the same post. */
  #current: Card | undefined;
  #assessment: Assessment | undefined;
  #lastTurn: Promise<unknown> = Promise.resolve();

  constructor(parts: SessionParts) {
    this.#parts = parts;
    const absent = parts.supply.countAbsent(parts.file.entries.filter(({ label, drawn }) => label && drawn));
    if (absent > 0) {
      const count = `${formatCount(absent)} of the labelled posts ${absent === 1 ? "is" : "are"}`;
      this.#notices.set("absent", `The input has changed: ${count} no longer in it. Their labels are kept and used.`);
    }
    if (parts.isDeep) this.#reading.request();
    this.#changed();
  }

  state(): Promise<State> {
    return this.#inTurn(async () => {
      const fault = await this.#refresh().then(
        () => undefined,
        (error: Error) => error.message,
      );
      for (const [path, version] of this.#parts.inputs) {
        if ((await versionOf(path)) === version) continue;
        this.#notices.set(
          path,
          `${basename(path)} has changed since it was read. Run the command again to see its new posts.`,
        );
      }
      return this.#state(fault);
    });
  }

  /** Resolves once the change is on disk. One that has been made already is no conflict, so a page may try again. */
  change({ post, from, to }: Change): Promise<Changed> {
    return this.#inTurn(async () => {
      const { file, labels } = this.#parts;
      this.#notices.delete("file");
      await this.#refresh();
      const now = verdictOf(file.get(post));
      const verdict = to && { ...to, label: to.label && labels.named(to.label) };
      if (areSame(now, verdict)) return { ...this.#state(), ...(!areSame(now, from) && { wasSo: true }) };
      if (!areSame(now, from)) throw new Conflict({ ...post, verdict: now });
      await labels.save();
      // An undone row stays, or another command on this file would take it for lost, and put its label back.
      await file.set(post, verdict ?? { label: "", mark: "" });
      this.#changed();
      return this.#state();
    });
  }

  addLabel(spelling: string): Promise<State> {
    return this.#inTurn(async () => {
      const { file, labels } = this.#parts;
      await this.#refresh();
      if (!existsSync(file.path)) await file.save();
      labels.add([labels.named(spelling)]);
      await labels.save();
      return this.#state();
    });
  }

  rename({ from, to: spelling, merges }: Renaming): Promise<State> {
    return this.#inTurn(async () => {
      const { file, labels } = this.#parts;
      await this.#refresh();
      if (!labels.names.includes(from)) throw new SenttwiError(`There is no label ${quote(from)} any more.`);
      const others = labels.names.filter((name) => name !== from);
      const to = labels.named(spelling, others);
      if (others.includes(to) && !merges) throw new SenttwiError(`There is a label ${quote(to)} already.`);
      await file.rename(from, to);
      labels.rename(from, to);
      [this.#queue, this.#current] = [[], this.#current && { ...this.#current, suggestion: undefined }];
      this.#changed();
      await labels.save();
      return this.#state();
    });
  }

  /** Open posts come first, and then those that are decided already. */
  search(query: string): Found {
    const { supply } = this.#parts;
    const open = new Map<string, Card>();
    const decided: Card[] = [];
    let setAside = 0;
    for (const post of supply.matching(query)) {
      const card = this.#card(post);
      if (card.verdict) decided.push(card);
      else if (supply.isSetAside(post)) setAside++;
      else if (supply.isOpen(card) && open.set(supply.copyKey(post), card).size > listLength) break;
    }
    const cards = [...open.values(), ...decided];
    return { cards: cards.slice(0, listLength), setAside, hasMore: cards.length > listLength };
  }

  /** The open posts that are nearest in meaning to one of a query's parts, which commas divide. */
  async similar(query: string): Promise<Found> {
    const phrases = query.split(",").filter((phrase) => phrase.trim() !== "");
    const choices = await this.#parts.assistant.similar(this.#soFar(), phrases, listLength);
    return { cards: this.#cardsOf(choices), setAside: 0, hasMore: false };
  }

  /** The open posts that the model takes most for a label. */
  async likeliest(label: string): Promise<Found> {
    const choices = await this.#parts.assistant.likeliest(this.#soFar(), label, listLength);
    return { cards: this.#cardsOf(choices), setAside: 0, hasMore: false };
  }

  /** The random posts are never doubted: to bring their labels closer to the model would flatter it. */
  async doubts(): Promise<Found> {
    const training = this.#training();
    const doubts = (await this.#parts.assistant.doubts(training.map(plain)))
      .map(({ row, suggestion }) => ({ ...this.#card(training[row]), suggestion }))
      .filter(({ verdict }) => verdict?.label && verdict.mark !== "confirmed");
    return { cards: doubts.slice(0, listLength), setAside: 0, hasMore: doubts.length > listLength };
  }

  async saveModel(): Promise<Saved> {
    const { assistant, modelPath } = this.#parts;
    const examples = learnable(this.#training()).map(plain);
    if (examples.length === 0) {
      throw new SenttwiError(
        "A model needs two labels with two posts each, besides those drawn at random. Label some more.",
      );
    }
    await writeWhole(modelPath, await assistant.modelBytes(examples));
    const learnt = new Set(examples.map(({ label }) => label));
    return { count: examples.length, leftOut: this.#parts.labels.names.filter((label) => !learnt.has(label)) };
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#lastTurn.then(work);
    this.#lastTurn = result.catch(() => {});
    return result;
  }

  async #refresh(): Promise<void> {
    const notice = await this.#parts.file.refresh(this.#parts.labels.names);
    if (notice === undefined) return;
    this.#notices.set("file", notice);
    this.#changed();
  }

  #changed(): void {
    const { supply, file, labels } = this.#parts;
    labels.add(file.entries.map(({ label }) => label).filter(Boolean));
    supply.update(file.entries);
    this.#learning.request();
  }

  #random(): Entry[] {
    return this.#parts.file.entries.filter(({ label, drawn }) => label && drawn === "random");
  }

  #training(): Entry[] {
    const { supply, file } = this.#parts;
    const randomKeys = new Set(this.#random().map((entry) => supply.copyKey(entry)));
    return file.entries.filter((entry) => entry.label && !randomKeys.has(supply.copyKey(entry)));
  }

  #soFar(): LabelsSoFar {
    const passed = this.#parts.file.entries.filter((entry) => verdictOf(entry)).map(({ text }) => text);
    return { labels: this.#parts.labels.names, examples: this.#training().map(plain), passed };
  }

  #card({ id, text }: PlainPost): Card {
    const entry = this.#parts.file.get({ id, text });
    return { id, text, drawn: entry?.drawn ?? "chosen", verdict: verdictOf(entry) };
  }

  #cardsOf(choices: readonly Choice[]): Card[] {
    const { supply } = this.#parts;
    return choices
      .map(({ candidate, suggestion }) => ({ ...this.#card(supply.division.candidates[candidate]), suggestion }))
      .filter((card) => supply.isOpen(card));
  }

  /** Chooses again whenever the posts to choose from have doubled, and at the end. */
  async #read(): Promise<void> {
    const { assistant, supply } = this.#parts;
    const total = supply.division.candidates.length;
    for (let due = themeSample; this.#readCount < total; ) {
      this.#readCount = await assistant.readOn();
      if (this.#readCount < Math.min(due, total)) continue;
      this.#learning.request();
      due *= 2;
    }
  }

  async #learn(): Promise<void> {
    const { assistant } = this.#parts;
    this.#queue = this.#cardsOf(await assistant.choose(this.#soFar(), queueLength));
    this.#assessment = await assistant.assess(this.#training().map(plain), this.#random().map(plain));
  }

  #state(fault?: string): State {
    const { supply, file, names, modelPath } = this.#parts;
    const { entries } = file;
    if (!this.#current || !supply.isOpen(this.#current)) this.#current = supply.next(this.#queue);
    const counts = new Map(this.#parts.labels.names.map((label) => [label, 0]));
    for (const { label } of entries) if (label) counts.set(label, (counts.get(label) ?? 0) + 1);
    const random = this.#random().length;
    const failure = this.#learning.fault ?? this.#reading.fault;
    const learningFault = failure && `Your labels are saved, but learning from them failed: ${failure}`;
    return {
      labels: Array.from(counts, ([name, count]) => ({ name, count })),
      counts: {
        posts: supply.size,
        training: entries.filter(({ label }) => label).length - random,
        random,
        skipped: entries.filter(({ mark }) => mark === "skipped").length,
      },
      next: this.#current,
      assessment: this.#assessment,
      notices: [fault ?? [], learningFault ?? [], ...this.#notices.values()].flat(),
      names: { ...names, out: basename(file.path), model: basename(modelPath) },
      modelExists: existsSync(modelPath),
      reading: this.#parts.isDeep ? { done: this.#readCount, total: supply.division.candidates.length } : undefined,
    };
  }
}
