import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { scratchFolder } from "../../test/command.js";
import { scratchFile } from "../../test/files.js";
import { spellEntries } from "./label-table.js";
import { LabelsFile } from "./labels-file.js";
import { PostSupply } from "./post-supply.js";

const entry = (id, text, label = "a") => ({ id, text, label, drawn: "chosen", mark: "" });
const add = (file, row) => file.set(row, { label: row.label, mark: row.mark });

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
    const file = await LabelsFile.open(path, []);
    expect(file.entries).toEqual(entries);
    const more = texts.map((one, row) => ({ ...entry(`new${row}`, one), mark: row % 2 ? "confirmed" : "" }));
    const changed = entries.map((one, row) => (row % 2 ? { ...one, label: "=d" } : one));
    for (const one of [...more, ...changed.filter((_, row) => row % 2)]) await add(file, one);
    expect((await LabelsFile.open(path, [])).entries).toEqual([...changed, ...more]);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test("a spreadsheet runs no post", () => {
  expect(spellEntries([entry("1", "=cmd|' /C calc'!A0")], "csv")).toBe(
    "id,text,label,drawn\n1,\"'=cmd|' /C calc'!A0\",a,chosen\n",
  );
});

test.each([
  [
    "l.csv",
    '\uFEFFSurvey of May;;;;\r\n\r\nID;Text;Label;why;why\r\n1;"late\nagain";NEG;=1+1;b\r\n;;;;\r\n1;[removed];neg;c;d\r\n2;open;;e;f',
    '\uFEFFSurvey of May;;;;\r\n\r\nID;Text;Label;why;why;drawn\r\n1;"late\nagain";NEG;=1+1;b;\r\n;;;;\r\n1;[removed];neg;c;d;\r\n2;open;b;e;f;\r\n3;new;a;;;chosen\r\n',
  ],
  [
    "l.tsv",
    'text\tlabel\n"So good" he said\tx\nopen\t\n',
    'text\tlabel\tid\tdrawn\n"""So good"" he said"\tx\t\t\nopen\tb\t\t\nnew\ta\t3\tchosen\n',
  ],
  [
    "l.jsonl",
    '{"id": 1, "text": "[removed]", "label": "x"}\n\n{"id":2,"n":12345678901234567890,"text":"open","label":null,"m":{"a": 1.0}}\n',
    '{"id": 1, "text": "[removed]", "label": "x"}\n\n{"id":2,"n":12345678901234567890,"text":"open","label":"b","m":{"a": 1.0}}\n' +
      '{"id":"3","text":"new","label":"a","drawn":"chosen"}\n',
  ],
])("%s from elsewhere keeps every row and cell that is not changed", async (name, before, after) => {
  const path = scratchFile(name, before);
  const file = await LabelsFile.open(path, ["negative"]);
  await add(file, entry("2", "open", "b"));
  await add(file, entry("3", "new"));
  expect(readFileSync(path, "utf8")).toBe(after);
  expect((await LabelsFile.open(path, [])).entries.at(-1)).toEqual(entry("3", "new"));
});

test("rows whose ids a spreadsheet rounded keep their posts, one each", async () => {
  const posts = ["01", "02", "03"].map((end) => ({ id: `12345678901234567${end}`, text: "Very\ngood" }));
  const supply = new PostSupply(posts);
  const path = scratchFile("l.csv", `id,text,label,drawn\n${'1.23457E+18,"Very\r\ngood",a,random\n'.repeat(2)}`);
  const file = await LabelsFile.open(path, [], (rows) => supply.link(rows));
  expect(posts.map((post) => file.get(post)?.label)).toEqual(["a", "a", undefined]);
  await add(file, { ...posts[1], label: "b", mark: "" });
  expect(readFileSync(path, "utf8").match(/,.,random/g)).toEqual([",a,random", ",b,random"]);
});

test.each([
  ["id,text\n1,hello\n", 'no column "label"'],
  ['id,text,label,drawn\n1,"cut off', "line 2"],
  ["```csv\nid,text,label\n1,hello,a\n```\n", "Markdown fence"],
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
