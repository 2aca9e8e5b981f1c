import { expect, test } from "vitest";
import { postsIn, sheetRow, workbook } from "../../../test/files.js";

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
