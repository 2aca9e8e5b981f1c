import type { MeasureName } from "../../metrics/measures.js";

export const measureTitles: Readonly<Record<MeasureName, string>> = {
  accuracy: "accuracy",
  f1PN: "F1PN",
  averageRecall: "average recall",
  macroF1: "macro F1",
  macroMAE: "macro MAE",
};

/** A measure as papers print it: in percent, but for the MAE. */
export function spellMeasure(name: MeasureName, value: number): string {
  return name === "macroMAE" ? value.toFixed(3) : (100 * value).toFixed(2);
}

export function spellChange(name: MeasureName, change: number): string {
  return `${change < 0 ? "-" : "+"}${spellMeasure(name, Math.abs(change))}`;
}
