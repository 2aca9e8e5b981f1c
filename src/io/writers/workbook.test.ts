import { buffer } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { readWorkbook } from "../xlsx/read-workbook.js";
import { SheetXml } from "./sheet-xml.js";
import { workbook } from "./workbook.js";

test("rows that a sheet has no room for go on in further ones, under the same header", async () => {
  const { mostRows } = SheetXml;
  onTestFinished(() => void (SheetXml.mostRows = mostRows));
  SheetXml.mostRows = 3;
  const table = (name, ...rows) => ({ name, columns: [{ name: "n" }], rows: rows.map((cell) => [cell]) });
  const sheets = await readWorkbook(await buffer(workbook([table("Posts", 1, 2, 3, 4, 5), table("Full", 6, 7)])));
  expect(sheets.map(({ name, rows }) => [name, ...rows.flat()].join())).toEqual([
    "Posts,n,1,2",
    "Posts 2,n,3,4",
    "Posts 3,n,5",
    "Full,n,6,7",
  ]);
});
