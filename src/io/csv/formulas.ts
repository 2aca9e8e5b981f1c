/** What a spreadsheet would run, per OWASP's "CSV Injection". Leading apostrophes count, so that a guard can be undone. */
const formula = /^'*(?:[\t\r]|\s*[=+\-@])/;
const number = /^[+-]?(?:\d+(?:\.\d+)?(?:e[+-]?\d+)?|Infinity)$/i;
const mention = /^@\w/;
const call = /[\p{L}\p{N}_]\(/u;

/** Most tweets start with "@name", which does nothing without a function's call or the bar of a link to a program. */
export function isFormula(cell: string): boolean {
  // Most cells start with a letter or a digit, which is quicker to see than by a pattern.
  const first = cell.charCodeAt(0);
  if ((first > 64 && first < 128) || (first >= 48 && first <= 57)) return false;
  if (mention.test(cell)) return cell.includes("|") || (cell.includes("(") && call.test(cell));
  return formula.test(cell) && !number.test(cell);
}

export function guardFormula(cell: string): string {
  return isFormula(cell) ? `'${cell}` : cell;
}

export function unguardFormula(cell: string): string {
  return cell[0] === "'" && formula.test(cell) ? cell.slice(1) : cell;
}
