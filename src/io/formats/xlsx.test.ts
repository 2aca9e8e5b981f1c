import { readFileSync } from "node:fs";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { postsIn, scratchFile, sheetRow, workbook } from "../../../test/files.js";
import { readAllPosts } from "../read.js";

const posts =
  sheetRow(1, "March export") +
  sheetRow(3, "ID", "Tweet", "Date") +
  sheetRow(5, { number: "1900000000000000101" }, "fish &amp; chips", { number: "45735.752777777778", style: 1 });
const expected = [{ id: "1900000000000000101", text: "fish & chips", time: "2025-03-19T18:04:00.000Z" }];

test("a long id keeps its digits, below a title and behind a sheet of notes", async () => {
  expect(await postsIn("book", workbook({ Notes: sheetRow(1, "Read me"), Posts: posts }))).toEqual(expected);
});

test("of two sheets of posts, one must be chosen", async () => {
  const book = workbook({ May: sheetRow(1, "text"), June: posts });
  await expect(postsIn("b.xlsx", book)).rejects.toThrow(/"May", "June".\nChoose one with --sheet/);
  expect(await postsIn("b.xlsx", book, { sheet: "june" })).toEqual(expected);
});

test("a cut-off file and a changed byte are errors", async () => {
  const book = workbook({ Posts: posts }, 0);
  await expect(postsIn("b.xlsx", book.subarray(0, -40))).rejects.toThrow("cannot be read as xlsx");
  book.write("dish", book.indexOf("fish"));
  await expect(postsIn("b.xlsx", book)).rejects.toThrow("is damaged");
});

const valuesIn = async (book) => (await readAllPosts(scratchFile("b.xlsx", book))).map(({ values }) => values);

test("each type of cell that openpyxl writes reads as what it shows, and a merged one in each of its rows", async () => {
  const rows = await valuesIn(readFileSync(new URL("../../../test/fixtures/types.xlsx", import.meta.url)));
  expect(rows.map((row) => row.slice(0, 6))).toEqual([
    ["trains", "Late again", "2025-03-04", "2025-03-04T18:04:11", "09:30:00", "30:00:00"],
    ["trains", " Lovely <crew> & boat 🍲\n", "2025-03-05", "2025-03-05T00:00:00", "00:00:00", "00:01:00"],
  ]);
  expect(rows[0].slice(6)).toEqual(["02134", "123", 0.25, true, "#N/A", "Open", 1]);
});

test("a column that starts late is kept", async () => {
  const early = Array.from({ length: 1200 }, (_, row) => sheetRow(row + 2, "fine")).join("");
  const rows = await valuesIn(workbook({ Posts: sheetRow(1, "text") + early + sheetRow(1300, "bad", "note") }));
  expect([rows[0], rows.at(-1)]).toEqual([
    ["fine", null],
    ["bad", "note"],
  ]);
});

test("prefixes, runs, cells without an address, ISO dates and formulas are read", async () => {
  const runs =
    "<x:r><x:t>a_x000D_</x:t></x:r><x:r><x:t> </x:t></x:r><x:r><x:t>&#x1F600;</x:t></x:r><x:rPh><x:t>aid</x:t></x:rPh>";
  const row =
    `<x:row><x:c t="inlineStr"><x:is>${runs}</x:is></x:c><x:c t="d"><x:v>2024-05-02T10:00:00</x:v></x:c>` +
    "<x:c><x:f>1+1</x:f><x:v>2</x:v></x:c><x:c><x:f>2+2</x:f><x:v/></x:c></x:row>";
  expect(await valuesIn(workbook({ Posts: sheetRow(1, "text", "a", "b", "c") + row }))).toEqual([
    ["a\r 😀", "2024-05-02T10:00:00", 2, "=2+2"],
  ]);
});

test("a workbook of the 1904 system has the same dates", async () => {
  const parts = unzipSync(workbook({ Posts: posts.replace("45735", "44273") }));
  parts["xl/workbook.xml"] = strToU8(
    strFromU8(parts["xl/workbook.xml"]).replace("<sheets>", '<workbookPr date1904="true"/><sheets>'),
  );
  expect(await postsIn("b.xlsx", zipSync(parts))).toEqual(expected);
});

test("a very hidden sheet is passed over", async () => {
  const parts = unzipSync(workbook({ Settings: sheetRow(1, "text") + sheetRow(2, "a"), Posts: posts }));
  parts["xl/workbook.xml"] = strToU8(
    strFromU8(parts["xl/workbook.xml"]).replace("<sheet ", '<sheet state="veryHidden" '),
  );
  expect(await postsIn("b.xlsx", zipSync(parts))).toEqual(expected);
});
