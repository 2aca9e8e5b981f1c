/** What a spreadsheet would run, per OWASP's "CSV Injection". Leading apostrophes count, so that a guard can be undone. */
const formula = /^'*(?:[\t\r]|\s*[=+\-@])/;
const number = /^[+-]?\d+(?:\.\d+)?(?:e[+-]?\d+)?$/i;

export function isFormula(cell: string): boolean {
  return formula.test(cell) && !number.test(cell);
}

export function guardFormula(cell: string): string {
  return isFormula(cell) ? `'${cell}` : cell;
}

export function unguardFormula(cell: string): string {
  return cell[0] === "'" && isFormula(cell.slice(1)) ? cell.slice(1) : cell;
}
