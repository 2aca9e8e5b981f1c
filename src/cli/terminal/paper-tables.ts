import type { Cell, PaperTable, Replication } from "../../experiments/replicate/figures.js";
import { type ResultTable, spellResults, type TableStyle } from "./result-table.js";

/** A paper's tables in its own layout. Where the data is the paper's, each cell is "ours (the paper's)". */
export function paperTables({ remark, tables }: Replication, style: TableStyle = "text"): string {
  const key = tables[0].cells[0].paper === undefined ? remark : `Each cell is: ours (the paper's). ${remark}`;
  const spelt = tables.map((table) => spellResults(paperTable(table), style));
  return [style === "latex" ? `% ${key}` : key, ...spelt].join("\n\n");
}

function paperTable({ table: number, title, counts, cells }: PaperTable): ResultTable {
  const spell = (value: number): string => (counts ? String(Number(value.toFixed(1))) : (100 * value).toFixed(2));
  const spellCell = ({ ours, deviation, paper }: Cell): string =>
    spell(ours) +
    (deviation === undefined ? "" : ` ± ${spell(deviation)}`) +
    (paper === undefined ? "" : ` (${spell(paper)})`);
  const columns = [...new Set(cells.map(({ column }) => column))];
  const lines = [...new Set(cells.map(({ row }) => row))].map((row) => [
    row,
    ...columns.map((column) => {
      const cell = cells.find((candidate) => candidate.row === row && candidate.column === column);
      return cell ? spellCell(cell) : "-";
    }),
  ]);
  return { caption: `Table ${number}: ${title}`, rows: [["", ...columns], ...lines] };
}
