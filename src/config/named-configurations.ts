import bundled from "../../configs/bundled.json" with { type: "json" };
import deep from "../../configs/deep.json" with { type: "json" };
import defaultConfiguration from "../../configs/default.json" with { type: "json" };
import fivePoint from "../../configs/five-point.json" with { type: "json" };
import iip from "../../configs/iip.json" with { type: "json" };
import logistic from "../../configs/logistic.json" with { type: "json" };
import naiveBayes from "../../configs/naive-bayes.json" with { type: "json" };
import randomForest from "../../configs/random-forest.json" with { type: "json" };
import senttwiAdaboost from "../../configs/senttwi-adaboost.json" with { type: "json" };
import senttwiBagging from "../../configs/senttwi-bagging.json" with { type: "json" };
import senttwiFm from "../../configs/senttwi-fm.json" with { type: "json" };

/** The files of configs/, by name. */
export const namedConfigurations: ReadonlyMap<string, unknown> = new Map<string, unknown>([
  ["default", defaultConfiguration],
  ["deep", deep],
  ["bundled", bundled],
  ["five-point", fivePoint],
  ["logistic", logistic],
  ["naive-bayes", naiveBayes],
  ["senttwi-fm", senttwiFm],
  ["senttwi-adaboost", senttwiAdaboost],
  ["senttwi-bagging", senttwiBagging],
  ["random-forest", randomForest],
  ["iip", iip],
]);
