// Real posts on which no code was profiled: that was done on SemEval's and TweetEval's.
import { join } from "node:path";
import { poolPosts } from "../../recipes/texts/pool.js";
import { Random } from "../../src/math/random.js";
import { packageRoot } from "../../src/package-root.js";
import { openResources } from "../../src/resources/open.js";
import { scratch } from "../post-files.js";

/** The built package is what users run. */
export const builtEntry: string = new URL("dist/index.js", packageRoot).href;
export const built: typeof import("../../src/index.js") = await import(builtEntry);

const resources = openResources();

async function pool(names: readonly string[], keeps: (text: string) => boolean = () => true): Promise<string[]> {
  const files = await Promise.all(names.map((name) => poolPosts(resources, name)));
  return new Random(1).shuffle(files.flat().filter(keeps));
}

export const tweets: readonly string[] = await pool(["covid-2020", "crisislex", "stocks-2021", "worldcup-2022"]);

export const otherKinds: Record<"long reviews" | "emoji" | "foreign text", readonly string[]> = {
  "long reviews": await pool(["steam", "products"], ({ length }) => length > 300),
  emoji: await pool(["youtube"], (text) => /(?:[\ud83d\ud83e].*){2}/.test(text)),
  "foreign text": await pool(["es", "de", "pt", "ru", "ja", "ar"].map((language) => `languages/${language}`)),
};

/** The file of a model from default `train`. */
export const trainedFile: string = join(scratch, "trained.senttwi");
const labelled = new Random(1).shuffle([...(await resources.corpus("corpora/airline"))]);
await (await built.train(labelled.slice(0, 2000))).save(trainedFile);

/** So many of some texts, from the start again if they run out. */
export const take = (texts: readonly string[], count: number): string[] =>
  Array.from({ length: count }, (_, at) => texts[at % texts.length]);
