import { type Fingerprint, Overlap } from "../../metrics/fingerprint.js";
import { type AsyncModel, batchesOf } from "../../model/async-model.js";
import type { Prediction } from "../../model/prediction.js";
import { withProgress } from "../terminal/progress.js";
import { note } from "../terminal/terminal.js";
import type { GoldPost } from "./gold.js";
import { alignLabels, type Predictor } from "./predictions.js";

export type GoldBatches = AsyncIterable<readonly GoldPost[]> | Iterable<readonly GoldPost[]>;

/** What a message calls the model that the call names so. */
export const modelName = (source = "bundled"): string => (source === "bundled" ? "the bundled model" : source);

/** Those of a model's card, or of the two models of a pair. */
function fingerprintsOf(model: object): readonly Fingerprint[] {
  const { card, first, fallback } = model as {
    card?: { fingerprints?: Fingerprint[] };
    first?: object;
    fallback?: object;
  };
  return card?.fingerprints ?? [first, fallback].flatMap((part) => (part ? fingerprintsOf(part) : []));
}

/** Has each of some models with the same labels predict each post, and keeps none. `name` is the first one's. */
export async function runModels(
  name: string,
  models: readonly AsyncModel[],
  batches: GoldBatches,
  use: (post: GoldPost, predictions: readonly Prediction[]) => void,
): Promise<Predictor> {
  const { labels } = models[0];
  const overlap = new Overlap(models.flatMap(fingerprintsOf));
  const firstOfLabel = new Map<string, GoldPost>();
  function refuseOtherLabels(posts: readonly GoldPost[]): void {
    const known = firstOfLabel.size;
    for (const post of posts) if (!firstOfLabel.has(post.label)) firstOfLabel.set(post.label, post);
    // What 0 and 1 mean depends on the labels that are still to come.
    if (firstOfLabel.size === known || [...firstOfLabel.keys()].every((label) => [0, 1].includes(Number(label))))
      return;
    alignLabels({ labelled: [...firstOfLabel.values()] }, [{ name, labels, rows: [] }]);
  }
  let [done, unreadable] = [0, 0];
  await withProgress(async (progress) => {
    for await (const posts of batches) {
      // Now, and not after a transformer's minutes.
      refuseOtherLabels(posts);
      for (const batch of batchesOf(posts, 2 ** 14)) {
        const answers: Prediction[][] = [];
        for (const model of models) answers.push(await model.classifyAsync(batch));
        for (const [row, post] of batch.entries()) {
          const predictions = answers.map((own) => own[row]);
          if (predictions.every((prediction) => prediction.unreadable)) unreadable++;
          overlap.add(post.text);
          use(post, predictions);
        }
        progress("posts", (done += batch.length), Infinity);
      }
    }
  });
  if (unreadable > 0) note(`Posts in a language that the model does not read, scored all the same: ${unreadable}`);
  return { name, labels, trainedOn: overlap.share() || undefined };
}
