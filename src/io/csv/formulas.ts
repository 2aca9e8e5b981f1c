/** What a spreadsheet would run, per OWASP's "CSV Injection". Leading apostrophes count, so that a guard can be undone. */
const formula = /^'*(?:[\t\r]|\s*[=+\-@])/;
const number = /^[+-]?(?:\d+(?:\.\d+)?(?:e[+-]?\d+)?|Infinity)$/i;
const mention = /^@\w/;
/** What a formula needs to do anything: a function's call, or the bar of a link to another program. */
const call = /\||[\p{L}\p{N}_]\(/u;

/** Most tweets start with "@name", and no spreadsheet can run one that calls nothing. */
export function isFormula(cell: string): boolean {
  return formula.test(cell) && !number.test(cell) && (!mention.test(cell) || call.test(cell));
}

export function guardFormula(cell: string): string {
  return isFormula(cell) ? `'${cell}` : cell;
}

export function unguardFormula(cell: string): string {
  return cell[0] === "'" && formula.test(cell) ? cell.slice(1) : cell;
}
