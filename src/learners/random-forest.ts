import { z } from "zod";
import { bagging, rowDrawOptions } from "./bagging.js";
import { defineLearner, type Learner } from "./learner.js";
import type { Registry } from "./members.js";
import { treeOptions } from "./tree.js";

/** A random forest (Breiman 2001): bagged trees whose every split tries a few columns, drawn afresh. */
export function randomForest(registry: Registry): Learner {
  const bagged = bagging(registry);
  return defineLearner({
    ...bagged,
    options: z.strictObject({
      ...rowDrawOptions,
      ...treeOptions,
      maxFeatures: treeOptions.maxFeatures.unwrap().default("sqrt"),
    }),
    fit(data, { estimators, maxSamples, bootstrap, ...growth }, work) {
      const base = { type: "tree", ...growth };
      return bagged.fit(
        data,
        { estimators, maxSamples, bootstrap, maxFeatures: 1, bootstrapFeatures: false, base },
        work,
      );
    },
  });
}
