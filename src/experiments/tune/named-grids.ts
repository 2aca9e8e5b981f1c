import defaultGrid from "../../../grids/default.json" with { type: "json" };
import logistic from "../../../grids/logistic.json" with { type: "json" };
import adaboost from "../../../grids/senttwi-adaboost.json" with { type: "json" };
import bagging from "../../../grids/senttwi-bagging.json" with { type: "json" };
import features from "../../../grids/senttwi-features.json" with { type: "json" };
import factorizationMachine from "../../../grids/senttwi-fm.json" with { type: "json" };

/** The files of grids/, by name. */
export const namedGrids: ReadonlyMap<string, unknown> = new Map<string, unknown>([
  ["default", defaultGrid],
  ["logistic", logistic],
  ["senttwi-fm", factorizationMachine],
  ["senttwi-adaboost", adaboost],
  ["senttwi-bagging", bagging],
  ["senttwi-features", features],
]);
