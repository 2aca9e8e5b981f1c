import { loadEncoderCode } from "../encoders/open.js";
import { messageOf, NoWebAssemblyError, SenttwiError, upgradeAdvice } from "../errors.js";
import { sum } from "../math/vector.js";
import { asNetwork, encodersIn } from "../pipeline/networks/base-network.js";
import type { Engine } from "./engine.js";
import { foldedEngine, suitsFoldedEngine } from "./folded-engine.js";
import type { ModelData } from "./model-file.js";
import { networkEngine } from "./network-engine.js";

type Runnable = Pick<ModelData, "labels" | "classifier">;

/** A checksum does not show that another program wrote a sound model. */
async function explainingFaults<Result>(run: () => Promise<Result>): Promise<Result> {
  try {
    return await run();
  } catch (error) {
    if (error instanceof NoWebAssemblyError) throw error;
    throw new SenttwiError(
      `The model cannot be run: ${messageOf(error)}. A later senttwi may have written it.\n${upgradeAdvice}`,
    );
  }
}

/** Imports the code of a model's encoders, so that all else can be synchronous. */
export async function loadCodeFor({ classifier }: Runnable): Promise<void> {
  await explainingFaults(() => Promise.all(encodersIn(classifier).map(loadEncoderCode)));
}

/** An engine that has been tried on a post. */
export function engineFor(data: Runnable): Promise<Engine> {
  return explainingFaults(async () => {
    const engine = await chooseEngine(data);
    engine(["a first post"], {}, ({ scores }) => {
      if (scores.length !== data.labels.length) throw new Error("it has not one score for each label");
      if (!(Math.abs(sum(scores) - 1) < 1e-6)) throw new Error("its scores do not sum to 1");
    });
    return engine;
  });
}

/** The extractors and learners are imported only for a model that has some. */
async function chooseEngine({ classifier, labels }: Runnable): Promise<Engine> {
  const network = asNetwork(classifier);
  if (network) return suitsFoldedEngine(network) ? foldedEngine(network) : networkEngine(network);
  return (await import("./own-head.js")).pipelineEngine(classifier, labels.length);
}
