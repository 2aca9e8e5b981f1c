/** What readers left out or found amiss, by kind: how often, and the first place. */
export type Tally = Map<string, { count: number; readonly first: string }>;

export function addTo(tally: Tally, kind: string, first: string, count = 1): void {
  const entry = tally.get(kind);
  if (entry) entry.count += count;
  else tally.set(kind, { count, first });
}

export function addAll(tally: Tally, more: Tally): void {
  for (const [kind, { count, first }] of more) addTo(tally, kind, first, count);
}

/** One line for each kind. */
export function describeTally(tally: Tally): string[] {
  return [...tally].map(([kind, { count, first }]) => `${kind}: ${count} (${count > 1 ? "first at " : ""}${first})`);
}
