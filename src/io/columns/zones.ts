import { createRequire } from "node:module";
import type * as Luxon from "luxon";
import { remembered } from "../../text/remembered.js";

/** Gives the minutes by which a zone is ahead of UTC when its clocks show `clock`, in milliseconds as if in UTC. */
export type Zone = (clock: number) => number;

export const [minute, day] = [60_000, 86_400_000];

let library: typeof Luxon | undefined;
/** Loaded on first use: ISO and Unix times, which most files have, do without it. */
export const luxon = (): typeof Luxon => (library ??= createRequire(import.meta.url)("luxon"));

/** Hours from UTC. CST, IST, BST and many others stand for several zones, and so are not here. */
const abbreviations = new Map([
  ...Object.entries({ wet: 0, west: 1, cet: 1, cest: 2, eet: 2, eest: 3, msk: 3, hkt: 8, jst: 9, kst: 9, aest: 10 }),
  ...Object.entries({ est: -5, edt: -4, cdt: -5, mst: -7, mdt: -6, pst: -8, pdt: -7, aedt: 11, nzst: 12, nzdt: 13 }),
]);

export const isAbbreviation = (name = ""): boolean => abbreviations.has(name);

/** A zone of the time zone database, by a name that is known to be there. */
export const placeZone: (name: string) => Zone = remembered((name) => {
  if (name === "UTC") return () => 0;
  const offsetAt: Zone = (clock) =>
    luxon().DateTime.fromMillis(clock, { zone: "utc" }).setZone(name, { keepLocalTime: true }).offset;
  // Asking takes longer than classifying a post, so it is done once a day but for days when the clocks change.
  const atMidnight = remembered((days) => offsetAt(Number(days) * day));
  return (clock) => {
    const days = Math.floor(clock / day);
    const offset = atMidnight(`${days}`);
    return offset === atMidnight(`${days + 1}`) ? offset : offsetAt(clock);
  };
}, 1000);

function fixedMinutes(name: string): number | undefined {
  if (/^(z|utc?|gmt)$/.test(name)) return 0;
  // Without its zero, -300 could as well be minutes.
  const offset = /^(?:utc|gmt)? ?([+-]?)(?:(0?\d|1[0-4])(?::([0-5]\d))?|(0\d|1[0-4])([0-5]\d))$/.exec(name);
  if (offset) return (offset[1] === "-" ? -1 : 1) * (60 * +(offset[2] ?? offset[4]) + +(offset[3] ?? offset[5] ?? 0));
  const hours = abbreviations.get(name);
  return hours === undefined ? undefined : 60 * hours;
}

const knownZone = remembered((spelling): Zone | null => {
  const name = spelling.toLowerCase().replace("\u2212", "-");
  const minutes = fixedMinutes(name);
  if (minutes !== undefined) return () => minutes;
  // Intl would take "IST" for India and "CST" for Chicago.
  return name.length > 4 && luxon().IANAZone.isValidZone(name) ? placeZone(name) : null;
}, 1000);

/** The zone that a file means by "+0530", "UTC-3", "PDT" or "Europe/Vienna"; undefined if it leaves doubt. */
export const zoneNamed = (name: string): Zone | undefined => knownZone(name) ?? undefined;
