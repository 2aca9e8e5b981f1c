// Times the library beside `sentiment` in the runtime at hand. It is bundled, and uses nothing of Node's.

/** Plain data, which can go to another process or a page. */
export interface Round {
  /** The URLs of the package's entry, and of a trained model's file. */
  readonly entry: string;
  readonly trained: string;
  /** By their kind. */
  readonly texts: Readonly<Record<string, readonly string[]>>;
  readonly forDeep: readonly string[];
}

/** Milliseconds a character, by the kind of text and the way to classify it. */
export type Times = Record<string, Record<string, number>>;

type Way = (texts: readonly string[]) => unknown;

const Sentiment = require("sentiment");
const lists = 32;

/** Our ways take turns, so that none meets a post twice. `sentiment` reads all. The first quarter is a warm-up. */
function timeWays(ways: Record<string, Way>, texts: readonly string[]): Record<string, number> {
  const sentiment = new Sentiment();
  const all: Record<string, Way> = { ...ways, sentiment: (some) => some.forEach((text) => sentiment.analyze(text)) };
  const names = Object.keys(ways);
  const sums = Object.fromEntries(Object.keys(all).map((name) => [name, { milliseconds: 0, characters: 0 }]));
  const size = Math.floor(texts.length / lists);
  for (let list = 0; list < lists; list++) {
    const some = texts.slice(list * size, (list + 1) * size);
    for (const name of [names[list % names.length], "sentiment"]) {
      const start = performance.now();
      all[name](some);
      if (list < lists / 4) continue;
      sums[name].milliseconds += performance.now() - start;
      for (const { length } of some) sums[name].characters += length;
    }
  }
  return Object.fromEntries(Object.entries(sums).map(([name, sum]) => [name, sum.milliseconds / sum.characters]));
}

export async function timeLibrary({ entry, trained, texts, forDeep }: Round): Promise<Times> {
  const { load }: typeof import("../../src/index.js") = await import(entry);
  const [bundled, own] = [await load(), await load(new URL(trained))];
  const ways: Record<string, Way> = {
    classify: (some) => some.forEach((text) => bundled.classify(text)),
    classifyMany: (some) => bundled.classifyMany(some),
    trained: (some) => own.classifyMany(some),
  };
  const times: Times = {};
  for (const [kind, all] of Object.entries(texts)) times[kind] = timeWays(ways, all);
  const deep = await load("deep");
  const [warmUp, timed] = [forDeep.slice(0, forDeep.length / 4), forDeep.slice(forDeep.length / 4)];
  await deep.classifyAsync(warmUp);
  const start = performance.now();
  await deep.classifyAsync(timed);
  times.tweets.deep = (performance.now() - start) / timed.join("").length;
  return times;
}
