/** The p-values of a family of tests, in their order, adjusted for their number by Holm's step-down method (1979). */
export function holm(ps: readonly number[]): number[] {
  const adjusted = [...ps];
  let largest = 0;
  for (const [rank, test] of [...ps.keys()].toSorted((a, b) => ps[a] - ps[b]).entries()) {
    largest = Math.max(largest, Math.min(1, (ps.length - rank) * ps[test]));
    adjusted[test] = largest;
  }
  return adjusted;
}
