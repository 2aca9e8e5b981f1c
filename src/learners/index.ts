import { adaboost } from "./adaboost.js";
import { bagging, baggingTask } from "./bagging.js";
import { factorizationMachine } from "./factorization-machine.js";
import type { Learner } from "./learner.js";
import { logistic } from "./logistic.js";
import { naiveBayes } from "./naive-bayes.js";
import { ordinal } from "./ordinal.js";
import { randomForest } from "./random-forest.js";
import { tree } from "./tree.js";

const registry = (): Record<string, Learner> => learners;

/** Every learner of sparse rows, under the name that `learner.type` gives it. */
export const learners: Record<string, Learner> = {
  logistic,
  "naive-bayes": naiveBayes,
  "factorization-machine": factorizationMachine,
  tree,
  adaboost: adaboost(registry),
  bagging: bagging(registry),
  "random-forest": randomForest(registry),
  ordinal,
};

/** What bagging runs on a worker thread. */
export const fitBaggedMembers = baggingTask(registry);
