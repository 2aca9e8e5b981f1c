/** What readers left out or found amiss, by kind: how often, and the first place. */
export type Notices = Map<string, { count: number; readonly first: string }>;

/** Notes for the summary what was left out, changed or found amiss in the record at hand. */
export type Count = (kind: string) => void;

export function addNotice(notices: Notices, kind: string, first: string, count = 1): void {
  const entry = notices.get(kind);
  if (entry) entry.count += count;
  else notices.set(kind, { count, first });
}

export function addNotices(notices: Notices, more: Notices): void {
  for (const [kind, { count, first }] of more) addNotice(notices, kind, first, count);
}

/** One line for each kind. */
export function describeNotices(notices: Notices): string[] {
  return [...notices].map(([kind, { count, first }]) => `${kind}: ${count} (${count > 1 ? "first at " : ""}${first})`);
}
