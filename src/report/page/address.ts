// What the reader has chosen lives in the address, after the "#". So a link, a reload and Back all work.
import { tagKinds } from "../data.js";
import { periodKey } from "../time/period-names.js";
import { report } from "./report.js";

/** The keys that choose posts. */
export const filterKeys = ["q", "word", "label", "given", "only", "group", ...tagKinds, "period"] as const;
export type FilterKey = (typeof filterKeys)[number];
/** `look` is the focus of the overview, `chart` the group in the chart over time, and `by` the rows of the emotions. */
export type Key = FilterKey | "order" | "look" | "chart" | "by";

/** The posts behind a figure. Each number is an index. */
export interface Selection {
  readonly focus?: number;
  /** A focus among the labels that the posts came with. */
  readonly given?: number;
  readonly group?: number;
  /** Of different kinds. */
  readonly tags?: readonly number[];
  readonly period?: number;
  readonly word?: string;
  readonly only?: "rejected";
}

const parameters = (): URLSearchParams => new URLSearchParams(location.hash.slice(1));

export const chosen = (key: Key): string | undefined => parameters().get(key) || undefined;

export const isSelecting = (): boolean => filterKeys.some((key) => chosen(key) !== undefined);

/** The present address, with some values changed or taken out. */
export function addressWith(changes: Partial<Record<Key, string>>): string {
  const all = parameters();
  for (const [key, value] of Object.entries(changes)) {
    if (value) all.set(key, value);
    else all.delete(key);
  }
  return `#${all.toString()}`;
}

/** The address of a selection. It has names, not indices, so that it holds in next week's report too. */
export function addressOf({ focus, given, group, tags: own = [], period, word, only }: Selection): string {
  const { focuses, grouping, tags, timeline } = report;
  return addressWith({
    q: undefined,
    word,
    label: focuses[focus ?? -1]?.name,
    given: focuses[given ?? -1]?.name,
    only,
    group: grouping?.groups[group ?? -1]?.name,
    ...Object.fromEntries(tagKinds.map((kind) => [kind, tags[own.find((tag) => tags[tag].kind === kind) ?? -1]?.name])),
    period: timeline && period !== undefined ? periodKey(timeline, period) : undefined,
  });
}

const listeners: (() => void)[] = [];

/** Calls `draw` now, and again whenever one of the keys has another value. */
export function watch(keys: readonly Key[], draw: () => void): void {
  let drawn: string | undefined;
  const listener = (): void => {
    const values = JSON.stringify(keys.map(chosen));
    if (values !== drawn) draw();
    drawn = values;
  };
  listeners.push(listener);
  addEventListener("popstate", listener);
  listener();
}

/** Goes to an address. With `replaces`, Back passes over the present one. */
export function go(address: string, replaces = false): void {
  history[replaces || address === location.hash ? "replaceState" : "pushState"]("visited", "", address);
  for (const listener of listeners) listener();
}
