import { quote, UsageError } from "../../errors.js";
import { day } from "./time-units.js";

export interface WallClock {
  readonly zone: string;
  /** What the zone's clocks show at an instant, in milliseconds as if they showed UTC. */
  read(instant: number): number;
}

const cachedDays = 50_000;

function offsetFormat(timeZone: string): Intl.DateTimeFormat {
  try {
    return new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" });
  } catch {
    throw new UsageError(`The time zone ${quote(timeZone)} is unknown. Give a name such as America/New_York.`);
  }
}

export function wallClock(timeZone: string): WallClock {
  const format = offsetFormat(timeZone);
  function offsetAt(instant: number): number {
    const [, sign, hours = 0, minutes = 0, seconds = 0] =
      /GMT([+-])(\d+):(\d+)(?::(\d+))?/.exec(format.format(instant)) ?? [];
    return (sign === "-" ? -1000 : 1000) * (3600 * Number(hours) + 60 * Number(minutes) + Number(seconds));
  }
  // Asking Intl takes longer than classifying a post, so it is asked once a day but for days when the clocks change.
  const midnightOffsets = new Map<number, number>();
  function offsetOn(dayNumber: number): number {
    if (midnightOffsets.size > cachedDays) midnightOffsets.clear();
    if (!midnightOffsets.has(dayNumber)) midnightOffsets.set(dayNumber, offsetAt(dayNumber * day));
    return midnightOffsets.get(dayNumber) as number;
  }
  return {
    zone: format.resolvedOptions().timeZone,
    read(instant) {
      const dayNumber = Math.floor(instant / day);
      const offset = offsetOn(dayNumber);
      return instant + (offset === offsetOn(dayNumber + 1) ? offset : offsetAt(instant));
    },
  };
}
