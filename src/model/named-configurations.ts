import defaultConfiguration from "../../configs/default.json" with { type: "json" };
import logistic from "../../configs/logistic.json" with { type: "json" };
import naiveBayes from "../../configs/naive-bayes.json" with { type: "json" };

/** The files of configs/, by name. */
export const namedConfigurations: ReadonlyMap<string, unknown> = new Map<string, unknown>([
  ["default", defaultConfiguration],
  ["logistic", logistic],
  ["naive-bayes", naiveBayes],
]);
