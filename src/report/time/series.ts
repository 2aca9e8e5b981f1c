import { labelPositions, polarityLabels } from "../../labels.js";
import type { Focus, Series } from "../data.js";

/** As many as colours can keep apart: shades along a scale, or else hues. */
const mostOrdered = 11;
const mostUnordered = 7;

export interface Arrangement {
  readonly series: readonly Series[];
  /** Each label's series. */
  readonly seriesOf: readonly number[];
  /** The first is the one that a report opens with. */
  readonly focuses: readonly Pick<Focus, "name" | "position" | "series">[];
}

/** Decides how a model's labels are shown, given how often each was predicted. */
export function arrangeLabels(labels: readonly string[], counts: readonly number[]): Arrangement {
  const positions = labelPositions(labels);
  const indices = labels.map((_, index) => index);
  if (positions && labels.length <= mostOrdered) {
    const sides = [-1, 0, 1].map((position) => {
      const series = indices.filter((index) => Math.sign(positions[index]) === position);
      const names = series.map((index) => labels[index]);
      const isWord = names.length === 1 && Number.isNaN(Number(names[0]));
      return { name: isWord ? names[0] : `${polarityLabels[position + 1]} (${names.join(", ")})`, position, series };
    });
    return {
      series: labels.map((name, index) => ({ name, position: positions[index] })),
      seriesOf: indices,
      focuses: sides.filter(({ series }) => series.length > 0),
    };
  }
  const shown = indices.toSorted((a, b) => counts[b] - counts[a]).slice(0, mostUnordered);
  const others = indices.filter((index) => !shown.includes(index));
  const restName = others.length === 1 ? labels[others[0]] : `${others.length} other labels`;
  return {
    series: [...shown.map((index) => ({ name: labels[index] })), ...(others.length > 0 ? [{ name: restName }] : [])],
    seriesOf: indices.map((index) => (shown.includes(index) ? shown.indexOf(index) : shown.length)),
    focuses: shown.map((index, series) => ({ name: labels[index], series: [series] })),
  };
}
