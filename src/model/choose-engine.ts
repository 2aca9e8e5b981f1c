import { type Engine, emptyOutput } from "../engine.js";
import { messageOf, NoWebAssemblyError, SenttwiError, upgradeAdvice } from "../errors.js";
import { sum } from "../math/vector.js";
import { hasIntegerLayers } from "../neural/runtime/integer-layers.js";
import { integerReader } from "../neural/runtime/integer-reader.js";
import { asSequenceNetwork } from "../pipeline/networks/sequence-network.js";
import type { ModelData } from "./model-file.js";

/** An engine that has been tried on a post: a checksum does not show that another program wrote a sound model. */
export async function engineFor(data: Pick<ModelData, "labels" | "classifier">): Promise<Engine> {
  try {
    const engine = await chooseEngine(data);
    const output = emptyOutput(data.labels.length);
    engine("a first post", output);
    if (!(Math.abs(sum(output.scores) - 1) < 1e-6)) throw new Error("its scores do not sum to 1");
    return engine;
  } catch (error) {
    if (error instanceof NoWebAssemblyError) throw error;
    throw new SenttwiError(
      `The model cannot be run: ${messageOf(error)}. A later senttwi may have written it.\n${upgradeAdvice}`,
    );
  }
}

/** The fast path where it applies. The plain one, with every extractor and learner, is loaded only for other models. */
async function chooseEngine({ classifier }: Pick<ModelData, "classifier">): Promise<Engine> {
  const parts = asSequenceNetwork(classifier);
  if (parts && hasIntegerLayers(parts.network)) return integerReader(parts).score;
  const { plainEngine } = await import("./plain-engine.js");
  return plainEngine(classifier);
}
