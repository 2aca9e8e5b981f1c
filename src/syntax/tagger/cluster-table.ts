import type { Clusters, Resources } from "../../resources/types.js";
import { oncePer } from "../../text/remembered.js";
import type { Token } from "../../text/tokenize.js";
import { findForm, wordFinder } from "../../text/word-lookup.js";

/** The Brown clusters of Owoputi et al. 2013, as compact plain data. */
export interface ClusterTable {
  /** One word a line. */
  readonly words: string;
  /** Each word's index into `paths`. */
  readonly clusters: Uint16Array;
  readonly paths: readonly string[];
}

const compact = oncePer(({ words, paths }: Clusters): ClusterTable => {
  const numbers = new Map([...new Set(paths)].map((path, number) => [path, number]));
  return {
    words: words.join("\n"),
    clusters: Uint16Array.from(paths, (path) => numbers.get(path) as number),
    paths: [...numbers.keys()],
  };
});

/** One object for every caller, so a model file stores it once. */
export async function loadClusterTable(resources: Resources): Promise<ClusterTable> {
  return compact(await resources.clusters());
}

/** Gives the function from a token to its cluster's bit path. */
export const clusterFinder = oncePer(({ words, clusters, paths }: ClusterTable) => {
  const find = wordFinder(words, clusters.length);
  function indexOf(token: Token): number {
    // The clustered tweets had these stand-ins.
    if (token.kind === "mention") return find("<@MENTION>");
    if (token.kind === "url") return find("<URL-t.co>");
    const typed = find(token.text.toLowerCase());
    return typed >= 0 ? typed : findForm(token, find);
  }
  return (token: Token): string | undefined => {
    const index = indexOf(token);
    return index < 0 ? undefined : paths[clusters[index]];
  };
});
