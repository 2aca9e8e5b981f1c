import { remembered } from "../../text/remembered.js";
import type { Membership } from "../data.js";
import { type TimeUnit, timeUnits } from "../time/time-units.js";

/** Each of these units fits a whole number of times into the next, so that counts can be merged upwards. */
const ticks = timeUnits.filter(({ name }) => name !== "week");
const mostTicks = 1000;
const mostGroups = 20_000;
const mostCells = 500_000;
/** The tick of posts without a time: far from any real one, and small enough to keep a cell's key exact. */
const undated = 2 ** 40;

/** A number of posts with one label in one tick. */
export type Cell = readonly [time: number | undefined, label: number, count: number];

/** A post, as far as it is counted. */
export interface CountedPost {
  readonly label: number;
  readonly time?: number;
  /** The index of the label that it came with, among the spellings of those. */
  readonly spelling?: number;
  /** Each group's name, and the post's label there. */
  readonly groups: readonly (readonly [name: string, label: number])[];
  readonly tags: readonly Membership[];
  /** The tag of its theme, within which its other tags are counted too. */
  readonly theme?: number;
}

/** Numbers of posts. Each key is a tick, a tag or a spelling, times the number of labels, plus a label. */
export interface Totals {
  count: number;
  cells: Map<number, number>;
  tags?: Map<number, number>;
  spellings?: Map<number, number>;
}

export interface Group extends Totals {
  readonly key: string;
  readonly name: string;
  /** The most posts that it may have had before it was followed. */
  readonly missed: number;
}

/** Spellings that differ only in case, in spaces or in how Unicode composes a letter are one group. */
export const groupKey: (name: string) => string = remembered(
  (name) =>
    name
      .replace(/[\u200b\u200e\u200f]/g, "")
      .trim()
      .replace(/\s+/g, " ")
      .toLowerCase()
      .normalize(),
  5000,
);

const noTags = { tags: [] };

const cellCount = ({ cells, tags, spellings }: Totals): number =>
  cells.size + (tags?.size ?? 0) + (spellings?.size ?? 0);

/** Adds to a key's count. */
export function addTo<Key>(counts: Map<Key, number>, key: Key, amount = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + amount);
}

/** Adds to a key's list. */
export function appendTo<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

/**
 * Counts posts by label, time, tag and group, in bounded memory. Times get coarser as they spread. Past a number of
 * groups, the small ones are forgotten, as in Metwally's Space-Saving algorithm; `all` always has every post.
 */
export class PostCounter {
  readonly all: Totals = { count: 0, cells: new Map() };
  readonly #labelCount: number;
  readonly #tags = new Map<number, Totals>();
  #groups = new Map<string, Group>();
  #groupCells = 0;
  #missed = 0;
  #level = 0;
  #ticks = new Set<number>();

  constructor(labelCount: number) {
    this.#labelCount = labelCount;
  }

  /** The finest unit in which the counts are still known. */
  get tick(): TimeUnit {
    return ticks[this.#level];
  }

  add(post: CountedPost): void {
    const tick = post.time === undefined ? undated : this.tick.periodOf(post.time);
    this.#addTo(this.all, post, post.label, tick);
    for (const [name, label] of post.groups) {
      this.#groupCells += this.#addTo(this.#follow(name), post, label, tick);
      if (this.#groups.size > mostGroups || this.#groupCells > mostCells) this.#forgetSmallGroups();
    }
    for (const [tag, label] of post.tags) {
      this.#addTo(this.withTag(tag), tag === post.theme ? { tags: post.tags } : noTags, label, tick);
    }
    this.#ticks.add(tick);
    while (this.#ticks.size > mostTicks && this.#level < ticks.length - 1) this.#coarsen();
  }

  withTag(tag: number): Totals {
    if (!this.#tags.has(tag)) this.#tags.set(tag, { count: 0, cells: new Map() });
    return this.#tags.get(tag) as Totals;
  }

  largestGroups(count: number): Group[] {
    return [...this.#groups.values()].sort((a, b) => b.count - a.count).slice(0, count);
  }

  cellsOf({ cells }: Totals): Cell[] {
    return Array.from(cells, ([cell, count]) => {
      const tick = Math.floor(cell / this.#labelCount);
      return [tick === undated ? undefined : this.tick.startOf(tick), cell - tick * this.#labelCount, count];
    });
  }

  /** The counts of `tags` or `spellings`, as a row of labels for each of the first `length`. */
  rowsOf(counts: ReadonlyMap<number, number> | undefined, length: number): number[][] {
    const rows = Array.from({ length }, () => Array<number>(this.#labelCount).fill(0));
    for (const [key, count] of counts ?? []) {
      if (key < length * this.#labelCount) rows[Math.floor(key / this.#labelCount)][key % this.#labelCount] = count;
    }
    return rows;
  }

  /** The group of this name, which is empty if no post was in it. */
  groupNamed(name: string): Group {
    // A string that was cut from a larger one keeps all of that alive, and a clone does not.
    const own = structuredClone(name.trim().normalize());
    const key = groupKey(own);
    return this.#groups.get(key) ?? { key, name: own, count: 0, cells: new Map(), missed: this.#missed };
  }

  #follow(name: string): Group {
    const known = this.#groups.get(groupKey(name));
    if (known) return known;
    const group = this.groupNamed(name);
    this.#groups.set(group.key, group);
    return group;
  }

  /** Gives the number of cells that it took. */
  #addTo(
    totals: Totals,
    { spelling, tags }: Pick<CountedPost, "spelling" | "tags">,
    label: number,
    tick: number,
  ): number {
    const [before, size] = [cellCount(totals), this.#labelCount];
    totals.count++;
    addTo(totals.cells, tick * size + label);
    if (spelling !== undefined) addTo((totals.spellings ??= new Map()), spelling * size + label);
    for (const [tag, toward] of tags) addTo((totals.tags ??= new Map()), tag * size + toward);
    return cellCount(totals) - before;
  }

  #forgetSmallGroups(): void {
    const ranked = [...this.#groups.values()].sort((a, b) => b.count + b.missed - a.count - a.missed);
    const kept = Math.floor(ranked.length / 2);
    this.#missed = Math.max(this.#missed, ranked[kept].count + ranked[kept].missed);
    this.#groups = new Map(ranked.slice(0, kept).map((group) => [group.key, group]));
    this.#countGroupCells();
  }

  #coarsen(): void {
    const coarser = ticks[this.#level + 1];
    this.#ticks = new Set();
    for (const counts of [this.all, ...this.#groups.values(), ...this.#tags.values()]) {
      const merged = new Map<number, number>();
      for (const [time, label, count] of this.cellsOf(counts)) {
        const tick = time === undefined ? undated : coarser.periodOf(time);
        addTo(merged, tick * this.#labelCount + label, count);
        this.#ticks.add(tick);
      }
      counts.cells = merged;
    }
    this.#level++;
    this.#countGroupCells();
  }

  #countGroupCells(): void {
    this.#groupCells = [...this.#groups.values()].reduce((total, group) => total + cellCount(group), 0);
  }
}
