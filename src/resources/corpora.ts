import { SenttwiError } from "../errors.js";
import type { LabelledText } from "./types.js";

export function parseCorpus(name: string, _bytes: Buffer): LabelledText[] {
  throw new SenttwiError(`there is no reader for ${name} yet.`);
}
