import { manifest, nameOf } from "../../../src/resources/manifest.js";
import type { Resources } from "../../../src/resources/types.js";

/** For each file of the pool: its part in a thousand posts, and the most words in one. Short posts teach most a second. */
export const poolShares: Readonly<Record<string, readonly [share: number, words: number]>> = {
  "tweets-2020": [240, 18],
  youtube: [235, 18],
  "reddit-titles": [230, 20],
  "covid-2020": [75, 30],
  steam: [65, 28],
  crisislex: [35, 24],
  congress: [15, 26],
  "stocks-2021": [15, 22],
  stocknet: [8, 20],
  "worldcup-2022": [6, 28],
  "app-reviews": [6, 40],
};

/** The names of the pool's files that a shipped model may learn from. */
export const poolFiles = (kind: "english" | "foreign"): string[] =>
  manifest
    .filter(
      ({ file, use }) =>
        use === "text" && file.startsWith("pool/") && file.includes("languages/") === (kind === "foreign"),
    )
    .map((source) => nameOf(source).slice("pool/".length));

export async function poolPosts(resources: Resources, name: string): Promise<string[]> {
  return (await resources.text(`pool/${name}.txt.gz`)).split("\n").filter(Boolean);
}
