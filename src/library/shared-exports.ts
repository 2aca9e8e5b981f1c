// What the package exports on every platform.
export { applyWeights, type Decision, fitWeights, type WeightOptions, type Weights } from "../ensemble/arrays.js";
export { SenttwiError, UsageError } from "../errors.js";
export { limits } from "../limits.js";
export { bootstrapIntervals, type Interval } from "../metrics/bootstrap.js";
export type { ClassMeasures, Measures } from "../metrics/measures.js";
export { evaluate } from "../model/evaluate.js";
export type { Card } from "../model/model-file.js";
export type { Explanation, Prediction, TokenContribution } from "../model/prediction.js";
export type { Example } from "../pipeline/labelled-set.js";
export { isNegated, type Token, tokenize } from "../text/tokenize.js";
export type { LoadOptions, ModelSource } from "./load.js";
export type { TrainOptions } from "./train.js";
