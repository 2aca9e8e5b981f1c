import { oncePer } from "../text/remembered.js";
import type { Encoder, EncoderData } from "./encoder.js";
import { isFoldedGru } from "./recurrent/data.js";
import { FoldedGru } from "./recurrent/runtime/folded-gru.js";
import { remembering } from "./remembering.js";

type Opener = (data: never) => Encoder;

/** The code for each type of encoder is imported only when a model has one. */
const importers = new Map<string, () => Promise<Opener>>([
  ["recurrent", async () => (await import("./recurrent/runtime/unfolded.js")).openUnfolded],
  ["transformer", async () => (await import("./transformer/encoder.js")).openTransformer],
]);
const openers = new Map<string, Opener | undefined>();

export async function loadEncoderCode(data: EncoderData): Promise<void> {
  if (!isFoldedGru(data)) openers.set(data.type, await importers.get(data.type)?.());
}

const opened = oncePer((data: EncoderData): Encoder => {
  if (isFoldedGru(data)) return new FoldedGru(data);
  const open = openers.get(data.type);
  if (!open) throw new Error(`its encoder is of the unknown type ${JSON.stringify(data.type)}`);
  return open(data as never);
});
const rememberers = new WeakMap<EncoderData, Encoder>();

/** One encoder for all who read the same data. `loadEncoderCode` must have finished, as it has for a loaded model. */
export const encoderOf = (data: EncoderData): Encoder => rememberers.get(data) ?? opened(data);

/** From now on, `encoderOf` gives an encoder for this data that runs no text twice. */
export function rememberEncodings(data: EncoderData): void {
  if (!rememberers.has(data)) rememberers.set(data, remembering(opened(data)));
}
