import type { Progress } from "../work.js";
import { mostScored, openAssistant, type Setting } from "./assistant.js";
import { copyKeyOf, divide } from "./draw.js";
import type { Entry } from "./label-table.js";
import type { PlainPost } from "./protocol.js";

/** The posts to train on next, for someone who labels them all before the model can learn from any. */
export async function chooseAtOnce(
  order: readonly PlainPost[],
  size: number,
  labelled: readonly Omit<Entry, "mark">[],
  setting: Omit<Setting, "candidates">,
  progress: Progress,
): Promise<PlainPost[]> {
  const known = new Set(labelled.map(copyKeyOf));
  const candidates = divide(order, size + known.size)
    .candidates.filter((post) => !known.has(copyKeyOf(post)))
    .slice(0, mostScored);
  if (candidates.length <= size) return candidates;
  const assistant = await openAssistant({ ...setting, candidates: candidates.map(({ text }) => text) });
  for (let read = 0; read < candidates.length; )
    progress("Posts encoded", (read = await assistant.readOn()), candidates.length);
  const examples = labelled.filter(({ drawn }) => drawn !== "random");
  const choices = await assistant.choose({ labels: [], examples, passed: [] }, size);
  return choices.map(({ candidate }) => candidates[candidate]);
}
