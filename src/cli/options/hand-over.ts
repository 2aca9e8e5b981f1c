import type { AsyncModel } from "../../model/async-model.js";
import { ModelPair } from "../../model/fallback.js";
import type { Model } from "../../model/model.js";

/** What runs when no model is named: the bundled one, and for the posts that it cannot read, the deep one. */
export class HandOver extends ModelPair {
  declare readonly first: Model;

  /** `openDeep` is called once, when the first such post comes. */
  constructor(bundled: Model, openDeep: () => Promise<AsyncModel>) {
    let deep: Promise<AsyncModel> | undefined;
    const lazy: AsyncModel = {
      labels: bundled.labels,
      textRules: { targets: true, letters: true },
      classifyAsync: async (inputs) => (await (deep ??= openDeep())).classifyAsync(inputs),
    };
    super(bundled, lazy, { below: 0, names: [undefined, "deep"] });
  }
}
