import { manifest, nameOf } from "../../src/resources/manifest.js";
import type { Resources } from "../../src/resources/types.js";
import { list } from "./example.js";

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

const hindiWords = new Set(
  list("hai hain nahi nhi kya bhi aur ka ki ke ko se ho toh ye yeh hi na kuch koi aap bhai tha raha rahe kar ek liye"),
);

/** The pool has no file of Hindi, but its English files hold some in Latin letters. */
export async function latinHindi(resources: Resources): Promise<string[]> {
  const files = await Promise.all(
    ["tweets-2020", "app-reviews", "covid-2020"].map((name) => poolPosts(resources, name)),
  );
  return files.flat().filter((text) => {
    const found = new Set(
      text
        .toLowerCase()
        .split(/[^a-z]+/)
        .filter((word) => hindiWords.has(word)),
    );
    return found.size >= 3 && /\b(?:hain?|na?hi|kya|bhi|aur|kuch|koi|aap|bhai)\b/i.test(text);
  });
}
