import { quote, SenttwiError } from "../errors.js";
import { addScaled } from "../math/vector.js";

type Pool = (states: readonly Float64Array[]) => Float64Array;

const weighted =
  (weightOf: (position: number, count: number) => number): Pool =>
  (states) => {
    const total = new Float64Array(states[0].length);
    for (const [position, state] of states.entries()) addScaled(total, state, weightOf(position, states.length));
    return total;
  };

/** The ways in which Sentence Transformers makes one vector of a text's states: by its names, and in its order. */
const modes = {
  cls: { flag: "cls_token", pool: (states) => states[0] },
  max: {
    flag: "max_tokens",
    pool: (states) => states.reduce((most, state) => most.map((value, at) => Math.max(value, state[at]))),
  },
  mean: { flag: "mean_tokens", pool: weighted((_, count) => 1 / count) },
  mean_sqrt_len_tokens: { flag: "mean_sqrt_len_tokens", pool: weighted((_, count) => 1 / Math.sqrt(count)) },
  weightedmean: {
    flag: "weightedmean_tokens",
    pool: weighted((position, count) => (2 * (position + 1)) / (count * (count + 1))),
  },
  lasttoken: { flag: "lasttoken", pool: (states) => states[states.length - 1] },
} satisfies Record<string, { flag: string; pool: Pool }>;

/** Several modes give their vectors one after another. */
export type Pooling = readonly (keyof typeof modes)[];

export const meanPooling: Pooling = ["mean"];

/** What a pooling file says: as `pooling_mode`, or in older files as a flag for each mode. */
export function statedPooling(file: Readonly<Record<string, unknown>>, name: string): Pooling {
  const flagged = Object.entries(modes).flatMap(([mode, { flag }]) => (file[`pooling_mode_${flag}`] ? [mode] : []));
  const stated = [file.pooling_mode ?? flagged].flat().map(String);
  const unknown = stated.find((mode) => !Object.hasOwn(modes, mode));
  if (unknown === undefined) return stated.length > 0 ? (stated as Pooling) : meanPooling;
  throw new SenttwiError(`${name} is pooled by ${quote(unknown)}, which is unknown here.\nChoose another encoder.`);
}

/** One vector for a text, from the state of each token in turn. */
export function pool(values: Float64Array, width: number, pooling: Pooling): Float64Array {
  const states = Array.from({ length: values.length / width }, (_, at) =>
    values.subarray(at * width, (at + 1) * width),
  );
  const pooled = new Float64Array(width * pooling.length);
  for (const [index, mode] of pooling.entries()) pooled.set(modes[mode].pool(states), index * width);
  return pooled;
}
