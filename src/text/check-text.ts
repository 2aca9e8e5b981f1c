import { SenttwiError } from "../errors.js";
import { limits } from "../limits.js";

/** Passes a post's text on, if it is a string within the limit. */
export function checkText(text: string): string {
  if (typeof text !== "string") {
    throw new SenttwiError(`A post's text must be a string, not ${text === null ? "null" : typeof text}.`);
  }
  if (text.length > limits.postLength) {
    throw new SenttwiError(`A post of ${text.length} characters is past the limit of ${limits.postLength}.`);
  }
  return text;
}
