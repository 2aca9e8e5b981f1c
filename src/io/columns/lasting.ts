// What is left of a post once a spreadsheet or another program has saved it, by which it can be known again.
import { decodeEntities } from "./post-text.js";

/** White space may have changed, as a line break that became a space, and so may entities. */
export const lastingText = (text: string): string => decodeEntities(text).normalize("NFC").replace(/\s+/g, " ").trim();

/** A spreadsheet drops a number's leading zeros, and from twelve digits on it may round it, as to 1.23457E+18. */
export function lastingId(id: string): string {
  if (!/^\d+([.,]\d+)?(e\+?\d+)?$/i.test(id)) return id;
  const number = Number(id.replace(",", "."));
  return number < 1e11 ? String(number) : "long";
}
