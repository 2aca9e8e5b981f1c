import { type TimeUnit, timeUnits } from "./time/time-units.js";

/** Each of these units fits a whole number of times into the next, so that counts can be merged upwards. */
const ticks = timeUnits.filter(({ name }) => name !== "week");
const mostTicks = 1000;
const mostGroups = 20_000;
const mostCells = 500_000;
/** The tick of posts without a time: far from any real one, and small enough to keep a cell's key exact. */
const undated = 2 ** 40;

/** A number of posts with one label in one tick. */
export type Cell = readonly [time: number | undefined, label: number, count: number];

export interface Counts {
  count: number;
  /** By tick × the number of labels + label. */
  cells: Map<number, number>;
}

export interface Group extends Counts {
  readonly key: string;
  readonly name: string;
  /** The most posts that it may have had before it was followed. */
  readonly missed: number;
}

/** Spellings that differ only in case or in the spaces around them are one group. */
export const groupKey = (name: string): string => name.trim().toLowerCase();

/** Adds to a key's count. */
export function addTo<Key>(counts: Map<Key, number>, key: Key, amount = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + amount);
}

/**
 * Counts posts by label, time and group, in bounded memory. Times get coarser as they spread. Past a number of groups,
 * the small ones are forgotten, as in the Space-Saving algorithm of Metwally and others; `all` always has every post.
 */
export class Tally {
  readonly all: Counts = { count: 0, cells: new Map() };
  readonly #labelCount: number;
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

  add(label: number, time: number | undefined, groupName: string | undefined): void {
    const tick = time === undefined ? undated : this.tick.periodOf(time);
    const cell = tick * this.#labelCount + label;
    this.all.count++;
    addTo(this.all.cells, cell);
    if (groupName !== undefined) this.#addToGroup(groupName, cell);
    this.#ticks.add(tick);
    while (this.#ticks.size > mostTicks && this.#level < ticks.length - 1) this.#coarsen();
  }

  largestGroups(count: number): Group[] {
    return [...this.#groups.values()].sort((a, b) => b.count - a.count).slice(0, count);
  }

  cellsOf({ cells }: Counts): Cell[] {
    return Array.from(cells, ([cell, count]) => {
      const tick = Math.floor(cell / this.#labelCount);
      return [tick === undated ? undefined : this.tick.startOf(tick), cell - tick * this.#labelCount, count];
    });
  }

  #addToGroup(name: string, cell: number): void {
    const key = groupKey(name);
    let group = this.#groups.get(key);
    if (group === undefined) {
      // A string that was cut from a larger one keeps all of that alive, and a clone does not.
      const own = structuredClone(name.trim());
      group = { key: groupKey(own), name: own, count: 0, cells: new Map(), missed: this.#missed };
      this.#groups.set(group.key, group);
    }
    group.count++;
    if (!group.cells.has(cell)) this.#groupCells++;
    addTo(group.cells, cell);
    if (this.#groups.size > mostGroups || this.#groupCells > mostCells) this.#forgetSmallGroups();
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
    for (const counts of [this.all, ...this.#groups.values()]) {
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
    this.#groupCells = [...this.#groups.values()].reduce((total, { cells }) => total + cells.size, 0);
  }
}
