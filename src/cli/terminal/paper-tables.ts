import type { PaperTable, Replication } from "../../experiments/replicate/figures.js";
import { table } from "./terminal.js";

/** A paper's tables in its own layout, each cell as "ours (the paper's)". */
export function paperTables({ remark, tables }: Replication): string {
  return [`Each cell is: ours (the paper's). ${remark}`, ...tables.map(paperTable)].join("\n\n");
}

function paperTable({ table: number, title, counts, cells }: PaperTable): string {
  const spell = (value: number): string => (counts ? String(value) : (100 * value).toFixed(2));
  const columns = [...new Set(cells.map(({ column }) => column))];
  const lines = [...new Set(cells.map(({ row }) => row))].map((row) => [
    row,
    ...columns.map((column) => {
      const cell = cells.find((candidate) => candidate.row === row && candidate.column === column);
      return cell ? `${spell(cell.ours)} (${spell(cell.paper)})` : "-";
    }),
  ]);
  return `Table ${number}: ${title}\n${table([["", ...columns], ...lines])}`;
}
