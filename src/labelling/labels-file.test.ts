import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { scratchFolder } from "../../test/command.js";
import { scratchFile } from "../../test/files.js";
import { spellEntries } from "./label-table.js";
import { LabelsFile } from "./labels-file.js";
import { identityOf } from "./protocol.js";

const entry = (id, text, label = "a") => ({ id, text, label, drawn: "chosen", mark: "" });
const add = (file, row) => file.set(identityOf(row), row);

test.each(["csv", "tsv", "jsonl"])("any post comes back from a .%s file as it went in", async (format) => {
  const path = join(scratchFolder(), `labels.${format}`);
  const pieces = [
    '"',
    "'",
    ",",
    ",,,",
    ";",
    "\t",
    "\n",
    "\r\n",
    " ",
    "=",
    "-1",
    "@a",
    "(",
    "&amp;",
    "\\n",
    "é😡",
    "text",
  ];
  const text = fc.string({ unit: fc.constantFrom(...pieces), minLength: 1 }).filter((made) => made.trim() !== "");
  const property = fc.asyncProperty(fc.array(text, { maxLength: 5 }), async (texts) => {
    const entries = texts.map((one, row) => entry(`123456789012345678${row}`, one, row % 2 ? "-x" : "b, c"));
    writeFileSync(path, spellEntries(entries, format));
    expect((await LabelsFile.open(path, [])).entries).toMatchObject(entries);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test("a spreadsheet runs no post", () => {
  expect(spellEntries([entry("1", "=cmd|' /C calc'!A0")], "csv")).toBe(
    "id,text,label,drawn\n1,\"'=cmd|' /C calc'!A0\",a,chosen\n",
  );
});

test("a file as a spreadsheet saved it keeps its rows, its repeats and the user's own columns", async () => {
  const path = scratchFile("l.csv", "\uFEFFID;Text;Label;why\r\n1;late;NEG;again\r\n1;late;neg;twice\r\n2;open;;\r\n");
  await add(await LabelsFile.open(path, ["negative"]), entry("3", "new"));
  expect(readFileSync(path, "utf8")).toBe(
    "id,text,label,drawn,why\n1,late,negative,,again\n1,late,negative,,twice\n2,open,,,\n3,new,a,chosen,\n",
  );
});

test.each([
  ["id,text\n1,hello\n", 'no column "label"'],
  ['id,text,label,drawn\n1,"cut off', "line 2"],
  ["id,text,label,mark\n1,hello,a,B+\n", 'line 2: "drawn" must be'],
])("the file %j is refused", async (content, message) => {
  await expect(LabelsFile.open(scratchFile("l.csv", content), [])).rejects.toThrow(message);
});

test("another program's edits are taken in, and rows that it lost are put back", async () => {
  const path = join(scratchFolder(), "l.csv");
  const file = await LabelsFile.open(path, []);
  await add(file, entry("1234567890123456789", "one"));
  await add(file, entry("2", "two"));
  expect(await file.refresh([])).toBeUndefined();

  writeFileSync(path, "id,text,label,drawn\n1.23457E+18,one,b,chosen\n");
  expect(await file.refresh([])).toContain("One row was missing");
  const merged = "id,text,label,drawn\n1.23457E+18,one,b,chosen\n2,two,a,chosen\n";
  expect(readFileSync(path, "utf8")).toBe(merged);
  rmSync(path);
  expect(await file.refresh([])).toContain("2 rows were missing");
  expect(readFileSync(path, "utf8")).toBe(merged);
});
