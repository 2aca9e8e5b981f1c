import { absentResources } from "./absent.js";
import type { Resources } from "./types.js";

/** The outside data in `folder`, or else in `SENTTWI_RESOURCES`, or else in the user's cache. */
export function openResources(_folder?: string): Resources {
  return absentResources;
}
