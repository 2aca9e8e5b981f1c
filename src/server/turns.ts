import { setImmediate } from "node:timers/promises";
import { HTTPException } from "hono/http-exception";
import { type AsyncModel, batchesOf } from "../model/async-model.js";
import { ModelPair } from "../model/fallback.js";
import type { Prediction } from "../model/prediction.js";

/** A long request gives way to the others this often. */
const turnMilliseconds = 10;
/** Enough posts for a transformer to batch, and few enough for one turn of our own models. */
export const batchCharacters = 4096;

/**
 * The model as one request sees it. Whatever the request does with it, an explanation's thousands of calls included,
 * gives way to other requests, and ends once the client has gone.
 */
export function takingTurns(model: AsyncModel, isAbandoned: () => boolean): AsyncModel {
  if (model instanceof ModelPair) {
    return new ModelPair(takingTurns(model.first, isAbandoned), takingTurns(model.fallback, isAbandoned), model);
  }
  let turnEnd = performance.now() + turnMilliseconds;
  return {
    labels: model.labels,
    textRules: model.textRules,
    async classifyAsync(inputs) {
      const predictions: Prediction[] = [];
      for (const batch of batchesOf(inputs, batchCharacters)) {
        if (performance.now() > turnEnd) {
          await setImmediate();
          if (isAbandoned()) throw new HTTPException(400, { message: "The client has gone." });
          turnEnd = performance.now() + turnMilliseconds;
        }
        predictions.push(...(await model.classifyAsync(batch)));
      }
      return predictions;
    },
  };
}
