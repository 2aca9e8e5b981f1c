import { stringify } from "csv-stringify/sync";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { postsIn, sheetRow, workbook } from "../../../test/files.js";

const time = "2025-03-19T18:04:00.000Z";
const [late, kind] = ["The ferry was late again", "The crew were very kind"];
const book = (rows) => workbook({ Sheet: rows.map((row, index) => sheetRow(index + 1, ...row)).join("") });
const ids = (...names) => names.map((ImportId) => JSON.stringify({ ImportId, timeZone: "America/Denver" }));
const qualtrics = (...second) => [
  ["RecordedDate", "ResponseId", "Q1", "Q2", "Q3"],
  ["Aufgezeichnetes Datum", "Antwort-ID", "Would you come back?", "How was the crossing?", second[0]],
  ids("recordedDate", "_recordId", "QID1", "QID2_TEXT", "QID3_TEXT"),
  ["2025-03-19 12:04:00", "R_1", "Neither likely nor unlikely", late, second[1]],
  ["2025-03-19 12:04:00", "R_2", "Neither likely nor unlikely", kind, second[2]],
];
const withAddress = qualtrics("Where can we reach you?", "wren@example.com", "");
const answers = (first, second) => [
  { id: first, text: late, time },
  { id: second, text: kind, time },
];

test.each([
  ["a.csv", stringify(withAddress)],
  [
    "a.csv",
    stringify(
      withAddress.map((row) => row.toReversed()),
      { delimiter: ";" },
    ),
  ],
  ["a.tsv", Buffer.from(`\ufeff${stringify(withAddress, { delimiter: "\t" })}`, "utf16le")],
  ["a.zip", zipSync({ "Ferry.csv": Buffer.from(stringify(withAddress)) })],
])("Qualtrics's %s gives the open answers, in the zone that it names", async (name, content) => {
  expect(await postsIn(name, content)).toEqual(answers("R_1", "R_2"));
});

test("Qualtrics's workbook has one row of headings less", async () => {
  const content = book(withAddress.toSpliced(2, 1));
  expect(await postsIn("a.xlsx", content, { inputZone: "America/Denver" })).toEqual(answers("R_1", "R_2"));
});

test("of several open questions, one is chosen by its wording, its code or its number", async () => {
  const content = stringify(qualtrics("What should change?", "Prices", "Nothing"));
  await expect(postsIn("a.csv", content)).rejects.toThrow(
    /4 {2}"How was the crossing\?"\n +5 {2}"What should change\?"/,
  );
  for (const textColumn of ["how was the crossing", "Q2", "4"]) {
    expect(await postsIn("a.csv", content, { textColumn })).toEqual(answers("R_1", "R_2"));
  }
});

test.each([
  [["Respondent ID", "Collector ID", "Start Date", "End Date", "Good?", "Why?"], "Response", "Open-Ended Response"],
  [["Teilnehmer-ID", "Collector-ID", "Beginn", "Ende", "Gut?", "Warum?"], "Antwort", "Freitext"],
])("SurveyMonkey's %j gives the open answers", async (header, closed, open) => {
  const row = (id, text) => [id, "4400001", "03/19/2025 06:01:00 PM", "03/19/2025 06:04:00 PM", "Yes", text];
  const rows = [header, ["", "", "", "", closed, open], row("11800000001", late), row("11800000002", kind)];
  expect(await postsIn("a.csv", stringify(rows))).toEqual(answers("11800000001", "11800000002"));
  expect(await postsIn("a.xlsx", book(rows))).toEqual(answers("11800000001", "11800000002"));
});

const long = "We took the early ferry to the island and honestly the crew were the kindest";

test.each([
  [
    ["Date", "Headline", "Opening Text", "Hit Sentence"],
    [
      ["", "", late],
      ["", kind, ""],
      [`${long.slice(0, 30)}...`, long, `...${long.slice(20, 60)}...`],
      ["Ferry news", "It is spring", late],
    ],
    [late, kind, long, `Ferry news\n${late}`],
  ],
  [
    ["Date", "Title", "Snippet", "Full Text", "Query Id"],
    [
      [long.slice(0, 50), "... the ... crew ...", long, "1"],
      [late, late, "", "1"],
      ["Ferry news", "", kind, "1"],
    ],
    [long, late, `Ferry news\n${kind}`],
  ],
  [
    ["Date", "AuthorID", "Author", "Content", "Attachments"],
    [
      ["1", "wren", "Pinned a message.", ""],
      ["1", "wren", "", "a.png"],
      ["1", "wren", late, ""],
    ],
    [late],
  ],
])("a table of %j gives each post once", async (header, rows, texts) => {
  const content = stringify([["From:", "March"], header, ...rows.map((row) => ["19-Mar-2025 06:04PM", ...row])]);
  expect(await postsIn("a.csv", content)).toMatchObject(texts.map((text) => ({ text, time })));
});
