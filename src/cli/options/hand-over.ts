import type { AsyncModel } from "../../model/async-model.js";
import { ModelPair } from "../../model/fallback.js";
import type { Model } from "../../model/model.js";
import { note } from "../terminal/terminal.js";

const notice =
  "Posts that are not in English go to the deep model, which is much slower. To skip them, add --model bundled.";

/** What runs when no model is named: the bundled one, and for the posts that it cannot read, the deep one. */
export class HandOver extends ModelPair {
  declare readonly first: Model;
  /** Set to 1 once the notice is given. The threads of a run share it. */
  readonly noticed: Int32Array;

  /** `openDeep` is called when the first such post comes. */
  constructor(
    bundled: Model,
    openDeep: () => Promise<AsyncModel>,
    noticed: Int32Array = new Int32Array(new SharedArrayBuffer(4)),
  ) {
    let deep: Promise<AsyncModel> | undefined;
    const lazy: AsyncModel = {
      labels: bundled.labels,
      textRules: { targets: true, letters: true },
      async classifyAsync(inputs) {
        if (Atomics.exchange(noticed, 0, 1) === 0) note(notice);
        return (await (deep ??= openDeep())).classifyAsync(inputs);
      },
    };
    super(bundled, lazy, { below: 0, names: [undefined, "deep"] });
    this.noticed = noticed;
  }
}
