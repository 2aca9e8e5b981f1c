import type { ByMeasure } from "../../metrics/bootstrap.js";
import type { Difference, SystemMeasures } from "../../metrics/compare-systems.js";
import { type MeasureName, measureNames } from "../../metrics/measures.js";
import { measureTitles, spellChange, spellMean, spellMeasure } from "./measure-text.js";
import type { Figure, ResultTable } from "./result-table.js";
import { table } from "./terminal.js";

export interface ComparedPair {
  readonly first: string;
  readonly second: string;
  /** The posts that only one of the two gets right; with several seeds, their mean number. */
  readonly onlyRight: { readonly first: number; readonly second: number };
  readonly measures: ByMeasure<Difference>;
}

/** What `compare --json` prints. No two systems have one name. */
export interface Comparison {
  readonly count: number;
  /** Where configurations were fitted. */
  readonly seeds?: readonly number[];
  readonly systems: readonly (SystemMeasures & { readonly name: string; readonly trainedOn?: number })[];
  readonly pairs: readonly ComparedPair[];
}

export const systemLetters = "abcdefghijklmnopqrstuvwxyz";
const level = 0.05;

const direction = (name: MeasureName): number => (name === "macroMAE" ? -1 : 1);

/** The side that is significantly better, if one is. */
function winner(name: MeasureName, { difference, adjustedP }: Difference): "first" | "second" | undefined {
  if (adjustedP >= level) return undefined;
  return direction(name) * difference > 0 ? "second" : "first";
}

/** All that is known of two systems. `setting` says what was scored, and how. */
export function describePair({ systems, pairs: [pair] }: Comparison, setting: string): string {
  const rows = measureNames.flatMap((name) => {
    const measure = pair.measures[name];
    if (measure === undefined) return [];
    return [
      [
        measureTitles[name],
        ...systems.map((system) => spellMean(name, system)),
        spellChange(name, measure.difference),
        measure.interval.map((end) => spellChange(name, end)).join(" to "),
        measure.p.toFixed(4),
        winner(name, measure) ?? "unclear",
      ],
    ];
  });
  const [first, second] = [pair.onlyRight.first, pair.onlyRight.second].map((count) => Number(count.toFixed(1)));
  return [
    `First: ${pair.first}\nSecond: ${pair.second}`,
    table([["measure", "first", "second", "difference", "95% interval", "p", "better"], ...rows]),
    `${setting} Only the first is right on ${first}, and only the second on ${second}.`,
  ].join("\n\n");
}

/** A row for each system. A figure has the letters of the systems that it beats. */
export function comparisonTable({ systems, pairs }: Comparison, setting: string): ResultTable {
  const names = measureNames.filter((name) => typeof systems[0][name] === "number");
  function figure(name: MeasureName, system: Comparison["systems"][number]): Figure {
    const beaten = pairs.flatMap((pair) => {
      const side = winner(name, pair.measures[name] as Difference);
      return side && pair[side] === system.name ? [side === "first" ? pair.second : pair.first] : [];
    });
    const merit = (other: SystemMeasures): number => direction(name) * Number(spellMeasure(name, Number(other[name])));
    return {
      text: spellMean(name, system),
      isBest: systems.every((other) => merit(other) <= merit(system)),
      marks: systems.map((other, at) => (beaten.includes(other.name) ? systemLetters[at] : "")).join(""),
    };
  }
  const correction = pairs.length > 1 ? ` after Holm's correction for the ${pairs.length} pairs of each measure` : "";
  return {
    caption: `${setting} Letters name the systems that a figure beats: paired bootstrap, p < ${level}${correction}.`,
    rows: [
      ["system", ...names.map((name) => measureTitles[name])],
      ...systems.map((system, at) => [
        `(${systemLetters[at]}) ${system.name}`,
        ...names.map((name) => figure(name, system)),
      ]),
    ],
  };
}
