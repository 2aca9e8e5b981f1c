import type { Configuration } from "../../config/configuration.js";
import { type Overrides, resolveConfiguration } from "../../config/resolve-configuration.js";
import { messageOf, quote, UsageError } from "../../errors.js";
import { limits } from "../../limits.js";
import { sum } from "../../math/vector.js";
import { chainKey, groupBy } from "../fitting/schedule.js";
import { canonical, isRecord } from "./canonical.js";

/** The values to try, by dotted path. Every combination is a trial. */
export type Axes = Readonly<Record<string, readonly unknown[]>>;

/** The trials of all its parts. */
export type Grid = readonly Axes[];

/** A trial's values, and the configuration that they give, or why they give none. */
export type Trial = { readonly params: Overrides } & (
  | { readonly configuration: Configuration }
  | { readonly error: string }
);

/** Checks a grid's shape and size. `name` is what messages call it. */
export function parseGrid(document: unknown, name: string): Grid {
  const parts: unknown[] = Array.isArray(document) ? document : [document];
  if (parts.length === 0 || !parts.every(isRecord)) {
    throw new UsageError(`${name}: a grid gives the values to try for each path, as in { "learner.C": [0.1, 1, 10] }.`);
  }
  const grid = parts.map((part) =>
    Object.fromEntries(
      Object.entries(part).map(([path, values]) => {
        const list: unknown[] = Array.isArray(values) ? values : [values];
        if (list.length > 0) return [path, list];
        throw new UsageError(`${name}: the path ${quote(path)} has no values.\nGive it some, or leave it out.`);
      }),
    ),
  );
  const size = sum(grid.map((axes) => Object.values(axes).reduce((product, { length }) => product * length, 1)));
  if (size <= limits.gridTrials) return grid;
  throw new UsageError(
    `${name}: the grid has ${size} trials, past the limit of ${limits.gridTrials}.\n` +
      "Split it into stages, with one --grid for each.",
  );
}

function combinations(axes: Axes): Overrides[] {
  return Object.entries(axes).reduce<Overrides[]>(
    (earlier, [path, values]) => earlier.flatMap((params) => values.map((value) => ({ ...params, [path]: value }))),
    [{}],
  );
}

/** A whole part, or its type, is set before the options inside it, whatever the order in the grid. */
function configure(base: Configuration, params: Overrides): Configuration {
  const depth = (path: string): number => path.split(".").length - (path.endsWith(".type") ? 0.5 : 0);
  const ordered = Object.entries(params).toSorted(([a], [b]) => depth(a) - depth(b));
  return resolveConfiguration(base, Object.fromEntries(ordered));
}

/** A grid's trials, each once. A part of it with no valid trial, as after a misspelt path, is refused. */
export function trialsOf(grid: Grid, base: Configuration): Trial[] {
  const trials = grid.flatMap((axes) => {
    const part = combinations(axes).map((params): Trial => {
      try {
        return { params, configuration: configure(base, params) };
      } catch (error) {
        if (error instanceof UsageError) return { params, error: messageOf(error) };
        throw error;
      }
    });
    const errors = part.flatMap((trial) => ("error" in trial ? trial.error : []));
    if (errors.length < part.length) return part;
    throw new UsageError(`The grid does not fit the configuration. ${errors[0]}`);
  });
  return groupBy(trials, ({ params }) => canonical(params)).map(([first]) => first);
}

/** Refuses a misspelt path in any stage before the first is run. A later stage must fit whichever trial wins. */
export function checkStages(grids: readonly Grid[], base: Configuration): void {
  let shapes = [base];
  for (const grid of grids) {
    const reached = shapes.flatMap((shape) => trialsOf(grid, shape));
    const configurations = reached.flatMap((trial) => ("error" in trial ? [] : [trial.configuration]));
    shapes = groupBy(configurations, shapeOf).map(([first]) => first);
  }
}

/** Configurations with the same types of parts in the same places have the same paths. */
function shapeOf(configuration: Configuration): string {
  return JSON.stringify(configuration, ["ensemble", "members", "features", "learner", "base", "type"]);
}

/** Trials in lists that one fit a fold serves. */
export function familiesOf(trials: readonly Trial[]): Trial[][] {
  return groupBy(trials, (trial) => ("error" in trial ? trial : chainKey(trial.configuration)));
}
