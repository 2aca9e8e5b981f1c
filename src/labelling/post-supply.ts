import { lastingText } from "../io/columns/lasting.js";
import { copyKeyOf, type Division, divide, randomEvery } from "./draw.js";
import type { Entry } from "./label-table.js";
import { type DrawnPost, identityOf, type PlainPost } from "./protocol.js";

const isDecided = ({ label, mark }: Entry): boolean => label !== "" || mark !== "";

/** The posts of the input, and which of them a labels file still leaves to be shown. */
export class PostSupply {
  readonly division: Division;
  readonly #order: readonly PlainPost[];
  readonly #identities: ReadonlySet<string>;
  readonly #copyKeys = new Map<string, string>();
  #decided = new Set<string>();
  #decidedKeys = new Set<string>();
  #randomKeys: ReadonlySet<string>;
  #isRandomsTurn = false;

  constructor(order: readonly PlainPost[]) {
    this.#order = order;
    this.#identities = new Set(order.map(identityOf));
    this.division = divide(order);
    this.#randomKeys = this.division.randomKeys;
  }

  get size(): number {
    return this.#order.length;
  }

  /**
   * The post that each row of a labels file stands for. A row whose id is no longer the input's, as when a spreadsheet
   * has rounded it or rows were added to the input, goes by its text. One with no post stands for itself.
   */
  link(rows: readonly PlainPost[]): PlainPost[] {
    const isLinked = (row: PlainPost): boolean => this.#identities.has(identityOf(row));
    if (rows.every(isLinked)) return [...rows];
    const taken = new Set(rows.map(identityOf));
    const free = new Map(rows.map((row): [string, PlainPost[]] => [lastingText(row.text), []]));
    for (const post of this.#order) {
      const twins = free.get(lastingText(post.text));
      if (twins && !taken.has(identityOf(post))) twins.push(post);
    }
    return rows.map((row) => (isLinked(row) ? row : (free.get(lastingText(row.text))?.shift() ?? row)));
  }

  /** Takes note of the labels file's rows. */
  update(entries: readonly Entry[]): void {
    const decided = entries.filter(isDecided);
    const random = entries.filter(({ drawn }) => drawn === "random");
    const count = (drawn: string): number => decided.filter((entry) => entry.drawn === drawn).length;
    this.#decided = new Set(decided.map(identityOf));
    this.#decidedKeys = new Set(decided.map((entry) => this.copyKey(entry)));
    this.#randomKeys = new Set([...this.division.randomKeys, ...random.map((entry) => this.copyKey(entry))]);
    this.#isRandomsTurn = (randomEvery - 1) * (count("random") + 1) <= count("chosen");
  }

  /** How many of these posts the input lacks, under any id. */
  countAbsent(posts: readonly PlainPost[]): number {
    const texts = new Set(this.#order.map(({ text }) => text));
    return posts.filter(({ text }) => !texts.has(text)).length;
  }

  copyKey(post: PlainPost): string {
    if (!this.#copyKeys.has(post.text)) this.#copyKeys.set(post.text, copyKeyOf(post));
    return this.#copyKeys.get(post.text) as string;
  }

  /** Whether a post, or a copy of it, is one for the random draw. */
  isSetAside(post: PlainPost): boolean {
    return this.#randomKeys.has(this.copyKey(post));
  }

  isOpen(post: DrawnPost): boolean {
    if (post.drawn === "chosen") return !this.#decidedKeys.has(this.copyKey(post)) && !this.isSetAside(post);
    return !this.#decided.has(identityOf(post));
  }

  /** The next random post if it is their turn, and else the first open one of `preferred`, or of all. */
  next(preferred: readonly PlainPost[]): DrawnPost | undefined {
    const firstOpen = (posts: readonly PlainPost[], drawn: DrawnPost["drawn"]): DrawnPost | undefined => {
      const post = posts.find((candidate) => this.isOpen({ ...candidate, drawn }));
      return post && { ...post, drawn };
    };
    const random = () => firstOpen(this.division.random, "random");
    const chosen = () => firstOpen(preferred, "chosen") ?? firstOpen(this.#order, "chosen");
    return this.#isRandomsTurn ? (random() ?? chosen()) : (chosen() ?? random());
  }

  /** The posts that have every word of one of a query's parts, which commas divide; or that have the query as id. */
  *matching(query: string): Iterable<PlainPost> {
    const fold = (text: string): string => text.normalize().toLowerCase();
    const parts = fold(query)
      .split(",")
      .map((part) => part.split(/\s+/).filter(Boolean))
      .filter((words) => words.length > 0);
    for (const post of this.#order) {
      const text = fold(post.text);
      if (post.id === query.trim() || parts.some((words) => words.every((word) => text.includes(word)))) yield post;
    }
  }
}
