import type { Learner } from "./learner.js";
import { logistic } from "./logistic.js";
import { naiveBayes } from "./naive-bayes.js";

/** Every learner, under the name that `learner.type` gives it. */
export const learners: Record<string, Learner> = {
  logistic,
  "naive-bayes": naiveBayes,
};
