import { SenttwiError } from "../errors.js";
import type { Resources } from "./types.js";

const refuse = (): Promise<never> =>
  Promise.reject(new SenttwiError("This configuration needs outside data, which a browser lacks.\nTrain it in Node."));

/** Resources where there is no file system. */
export const absentResources: Resources = {
  text: refuse,
  lexicon: refuse,
  lexiconFile: refuse,
  clusters: refuse,
  vectors: refuse,
  corpus: refuse,
  cached: (_key, make) => make(),
  credits: () => [],
};
