/** One row of the table. */
export interface Figure {
  readonly what: string;
  readonly value: number;
  readonly unit: string;
  /** Its reach, if it has one. */
  readonly least?: number;
  readonly most?: number;
}

/** `sized` gives the number of posts or seconds to use in place of the full one. */
export type Part = (sized: (size: number) => number) => AsyncIterable<Figure>;

export const posts = (count: number): string => `${count.toLocaleString("en")} posts`;

export const quantile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? Number.NaN;

/** The sides take turns, and the least of each counts, since other work on the machine can only add. */
export async function leastOf(rounds: number, ...sides: readonly (() => Promise<number>)[]): Promise<number[]> {
  const least = sides.map(() => Number.POSITIVE_INFINITY);
  for (let round = 0; round < rounds; round++) {
    for (const [at, side] of sides.entries()) least[at] = Math.min(least[at], await side());
  }
  return least;
}
