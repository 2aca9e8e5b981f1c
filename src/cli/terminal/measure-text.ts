import type { MeasureName } from "../../metrics/measures.js";
import type { MeanSummary } from "../../metrics/spread.js";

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

/** A mean over seeds, with its standard deviation if there were several. */
export function spellMean(name: MeasureName, summary: MeanSummary): string {
  const figures = [Number(summary[name]), summary.deviations?.[name]];
  return figures.flatMap((value) => (value === undefined ? [] : [spellMeasure(name, value)])).join(" ± ");
}

/** The sentence that says what `spellMean` shows, after a space; nothing for one seed. */
export const seedsRemark = (count: number): string =>
  count > 1 ? ` Figures are the mean ± the standard deviation of ${count} seeds.` : "";
