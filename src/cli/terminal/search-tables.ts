import { groupBy } from "../../experiments/fitting/schedule.js";
import { rank } from "../../experiments/tune/scoring.js";
import type { SearchResult, TrialResult } from "../../experiments/tune/search.js";
import type { MeasureName } from "../../metrics/measures.js";
import { measureTitles, spellMeasure } from "./measure-text.js";
import { percent, table } from "./terminal.js";

const shownTrials = 10;
const shownCauses = 5;

/** A whole part of a configuration is cut short. */
function spellValue(value: unknown): string {
  const text = JSON.stringify(value);
  return text.length > 40 ? `${text.slice(0, 37)}...` : text;
}

/** The best trials, and what became of the rest. */
export function describeSearch(
  { trials, resumed, untried }: SearchResult,
  measure: MeasureName,
  folds: number,
): string {
  const top = rank(trials, measure).slice(0, shownTrials);
  const paths = [...new Set(top.flatMap(({ params }) => Object.keys(params)))];
  const isUneven = top.some((trial) => trial.folds < folds);
  const rows = top.map(({ params, score, deviation, folds: used, share }) => [
    spellMeasure(measure, Number(score)),
    spellMeasure(measure, Number(deviation)),
    ...(isUneven ? [String(used), `${percent(share)}%`] : []),
    ...paths.map((path) => (Object.hasOwn(params, path) ? spellValue(params[path]) : "-")),
  ]);
  const failed = trials.filter(({ score }) => score === null).length;
  const counts = Object.entries({ Trials: trials.length, failed, "not tried": untried, "fits found done": resumed })
    .filter(([, count], index) => index === 0 || count > 0)
    .map(([name, count]) => `${name}: ${count}`);
  const header = [measureTitles[measure], "deviation", ...(isUneven ? ["folds", "posts"] : []), ...paths];
  return [...(top.length > 0 ? [table([header, ...rows])] : []), `${counts.join("; ")}.`].join("\n\n");
}

/** One message for each of the first few causes. */
export function describeFailures(trials: readonly TrialResult[]): string[] {
  const failed = trials.filter(({ score }) => score === null);
  return groupBy(failed, ({ error }) => error)
    .slice(0, shownCauses)
    .map(([{ params, error }, ...alike]) => {
      const others = alike.length > 0 ? ` and ${alike.length} more` : "";
      return `The trial ${JSON.stringify(params)}${others} failed: ${error}`;
    });
}
