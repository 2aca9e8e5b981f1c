import { readFileSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { strFromU8, unzipSync } from "fflate";
import stringWidth from "string-width";
import { expect, test } from "vitest";
import { jsonLines, parseLines, scratchFile } from "../../../test/files.js";
import { load, train } from "../../index.js";
import { readAllPosts } from "../../io/read.js";
import { classifyAll } from "./run.js";

const bundled = await load();

/** The bytes that files with these contents give. */
async function classified(to, contents, { screen, ...settings } = {}) {
  let bytes;
  const destination = { to, screen, write: async (chunks) => void (bytes = await buffer(chunks)) };
  const paths = contents.map((content) => scratchFile("posts", content));
  const defaults = { texts: [], options: {}, model: bundled, isExplained: false, guardsFormulas: true };
  await classifyAll({ ...defaults, paths, destination, ...settings });
  return bytes;
}

const awkward = [
  '"',
  "'",
  ",",
  ";",
  "\t",
  "\n",
  "\r",
  " ",
  "=",
  "@",
  "-",
  "1",
  "\\",
  "u0041",
  "_x0041_",
  "<",
  "&amp;",
  "\0",
  "\x1b",
  "\u2028",
  "😀",
  "good",
];
const texts = fc.array(fc.string({ unit: fc.constantFrom(...awkward) }), { minLength: 1, maxLength: 30 });

test.each(["jsonl", "json", "csv", "tsv", "semeval", "xlsx", "parquet"])(
  "%s reads back as the same posts and labels",
  async (to) => {
    await fc.assert(
      fc.asyncProperty(texts, async (all) => {
        const posts = all.map((text, row) => ({ id: `190000000000000${1000 + row}`, text }));
        const out = scratchFile("out", await classified(to, [jsonLines(...posts)]));
        const shown = (text) => (/json|semeval/.test(to) ? text : text.replaceAll("&amp;", "&"));
        // A table has no label for a post that was rejected.
        const labelOf = (text) =>
          bundled.classify(text).unreadable && !/json|semeval/.test(to) ? undefined : bundled.classify(text).label;
        expect(
          (await readAllPosts(out, { labels: "predicted" })).map(({ id, text, label }) => ({ id, text, label })),
        ).toEqual(posts.map(({ id, text }) => ({ id, text: shown(text), label: labelOf(text) })));
      }),
      { seed: 1, numRuns: 30 },
    );
  },
);

test("a table's entities are decoded for the post, and its cell goes out as it came", async () => {
  const input = ["title,text\nLunch,fish &amp; chips\n"];
  expect(parse(await classified("csv", input))[1].slice(0, 2)).toEqual(["Lunch", "fish &amp; chips"]);
  expect(parseLines(String(await classified("jsonl", input)))).toMatchObject([
    { text: "Lunch\nfish & chips", input: { title: "Lunch", text: "fish &amp; chips" } },
  ]);
});

test("JSON Lines has the library's result and the other fields, and is the same after a second run", async () => {
  const out = await classified("jsonl", ["text,date,label,__proto__,a,a\nso good,2025-03-19,neg,x,y,z\n"]);
  expect(parseLines(String(out))).toEqual([
    {
      id: "1",
      text: "so good",
      time: "2025-03-19T00:00:00.000Z",
      ...bundled.classify("so good"),
      input: JSON.parse('{"label":"neg","__proto__":"x","a":"y","a_2":"z"}'),
    },
  ]);
  expect(await classified("jsonl", [out])).toEqual(out);
});

test.each(["jsonl", "csv"])("in %s, the gold label and the predicted one stay apart", async (to) => {
  const out = scratchFile("out", await classified(to, ["text,sentiment\nI love this so much,gold\n"]));
  expect((await readAllPosts(out, { labels: "gold" }))[0].label).toBe("gold");
  expect((await readAllPosts(out, { labels: "predicted" }))[0].label).toBe("positive");
});

test.each([
  ["jsonl", "label"],
  ["csv", "sentiment"],
  ["parquet", "sentiment"],
])("in %s, predictions are not taken for gold unless their column is named", async (to, labelColumn) => {
  const once = await classified(to, ["text\nI love this so much\n"]);
  for (const bytes of [once, await classified("csv", [once]), await classified("jsonl", [once])]) {
    await expect(readAllPosts(scratchFile("out", bytes), { labels: "gold" })).rejects.toThrow("are not gold");
  }
  expect((await readAllPosts(scratchFile("out", once), { labels: "gold", labelColumn }))[0].label).toBe("positive");
});

test.each(["utf8", "utf16le"])(
  "a byte order mark that came in as %s goes out in CSV, and not in JSON",
  async (encoding) => {
    const input = [Buffer.from("\ufefftext\nfine\n", encoding)];
    expect(String(await classified("csv", input))).toMatch(/^\ufefftext,/);
    expect(String(await classified("csv", ["text\nfine\n"]))).toMatch(/^text,/);
    expect(String(await classified("jsonl", input))).toMatch(/^\{/);
  },
);

test.each([
  [
    ["13/04/2025", "03/04/2025 6:30 PM"],
    ["2025-04-13", "2025-04-03T18:30:00"],
  ],
  [["Thu, 02 May 2024 10:00:00 +0200"], ["2024-05-02T08:00:00Z"]],
  [
    ["03/03/2025", "03/04/2025"],
    ["03/03/2025", "03/04/2025"],
  ],
])("in xlsx, the times %j are real dates unless they leave doubt", async (dates, expected) => {
  const out = await classified("xlsx", [`text;date\n${dates.map((date) => `fine;${date}\n`).join("")}`]);
  expect((await readAllPosts(scratchFile("out", out), { times: false })).map(({ values }) => values[1])).toEqual(
    expected,
  );
});

test("Parquet's decimals and JSON keep their spelling", async () => {
  const input = [readFileSync(new URL("../../../test/fixtures/types.parquet", import.meta.url))];
  expect(parse(await classified("csv", input), { columns: true })[0]).toMatchObject({
    price: "19.90",
    double: "-Infinity",
    extra: '{"id":1785000000000000001}',
  });
  expect(String(await classified("jsonl", input))).toContain('"price":19.90,"total":"12345678901234567.89"');
});

test("a table has every column of every file, and overwrites none", async () => {
  const late = jsonLines(...Array.from({ length: 5000 }, () => ({ body: "so so and so" })), {
    body: "c",
    user: { a: 1 },
  });
  const rows = parse(await classified("csv", ["sentiment,text\nmine,a\n", late]));
  expect(rows[0]).toEqual([
    "sentiment",
    "text",
    "body",
    "user",
    "sentiment_2",
    "sentiment_score",
    "p_negative",
    "p_neutral",
    "p_positive",
  ]);
  expect([rows[1], rows.at(-1)].map((row) => row.slice(0, 4))).toEqual([
    ["mine", "a", "", ""],
    ["", "c", "c", '{"a":1}'],
  ]);
});

test("a formula stays text in every format that a spreadsheet opens, and a number stays a number", async () => {
  const input = ["text,=name\n=1+1,-5\n@SUM(1),+x\n"];
  expect(parse(await classified("csv", input)).map((row) => row.slice(0, 2))).toEqual([
    ["text", "'=name"],
    ["'=1+1", "-5"],
    ["'@SUM(1)", "'+x"],
  ]);
  expect(String(await classified("csv", input, { guardsFormulas: false }))).toContain("\n=1+1,");
  expect(String(await classified("semeval", input))).not.toMatch(/\t[=@]/);
  const sheet = strFromU8(unzipSync(await classified("xlsx", input))["xl/worksheets/sheet1.xml"]);
  expect(sheet).toContain('<c r="A2" t="inlineStr"><is><t>=1+1</t></is></c><c r="B2"><v>-5</v></c>');
});

test("a mention is left alone unless it could call something, and an older file's guard comes off", async () => {
  const texts = ["@ann late (again)", "@ann x|y", "@ann late(again)", "'@ann", "@ 1", " @ann"];
  const out = await classified("csv", [jsonLines(...texts.map((text) => ({ text })))]);
  expect(parse(out, { from: 2 }).map(([text]) => text)).toEqual([
    texts[0],
    ...texts.slice(1).map((text) => `'${text}`),
  ]);
  const older = scratchFile("older.csv", String(out).replace("\n@ann", "\n'@ann"));
  expect((await readAllPosts(older)).map(({ text }) => text)).toEqual(texts);
});

test("each value stays under its own column's name, whichever is its file's id", async () => {
  const rows = parse(
    await classified("csv", ["ticket_id,body\nT1,good\n", "review_id,ticket_id,text\nR9,T2,bad\n", "Text\nso so\n"]),
  );
  expect(rows.map((row) => row.slice(0, 5).join())).toEqual([
    "ticket_id,body,review_id,text,sentiment",
    "T1,good,,good,positive",
    "T2,,R9,bad,negative",
    expect.stringMatching(/^,,,so so,/),
  ]);
});

test("xlsx has real dates, and a number of 16 digits as text", async () => {
  const fields = {
    at: "2025-03-04 18:00:00 -0600",
    day: "2025-02-30",
    card: 1234567890123456,
    phone: "447700900123",
    rate: "1.0",
  };
  const out = await classified("xlsx", [jsonLines({ text: "a", ...fields })]);
  const [{ stored, values }] = await readAllPosts(scratchFile("out.xlsx", out));
  expect(stored.xlsx.slice(1, 6)).toEqual([
    { value: 45_721, format: 'yyyy-mm-dd hh:mm:ss "UTC"' },
    "2025-02-30",
    "1234567890123456",
    { value: 447_700_900_123, format: "0" },
    { value: 1, format: "0.0" },
  ]);
  expect(values[1]).toBe("2025-03-05T00:00:00Z");
  const [again] = await readAllPosts(scratchFile("out", await classified("parquet", [out])));
  expect(again.stored.parquet[1]).toBe(BigInt(Date.UTC(2025, 2, 5)));
});

test("a text that is too long for a cell goes on at the end of its row, and is read back whole", async () => {
  const filler = (length) => "so it is ".repeat(12_000).slice(0, length - 1);
  const long = [32_766, 32_767, 32_768, 65_534, 100_000].flatMap((length) => [
    `${filler(length)}.`,
    `${filler(length - 1)}😀`,
  ]);
  const records = ["fine", ...long].map((text, row, all) => ({ note: all.at(-row), text }));
  const out = await classified("xlsx", [jsonLines(...records)]);
  const sheet = strFromU8(unzipSync(out)["xl/worksheets/sheet1.xml"]);
  const cells = Array.from(sheet.matchAll(/<t\b[^>]*>([^<]*)/g), ([, text]) => text);
  expect(Math.max(...cells.map(({ length }) => length))).toBe(32_767);
  expect(sheet).not.toContain("_xD8");
  const posts = await readAllPosts(scratchFile("out.xlsx", out));
  expect(posts.map(({ values, text }, row) => values[0] === records[row].note && text === records[row].text)).toEqual(
    records.map(() => true),
  );
  expect(posts[0].layout.columns.at(-1)).toBe("p_positive");
});

test("any strings can be labels", async () => {
  const examples = ["__proto__", "constructor"].flatMap((label) =>
    [1, 2].map((n) => ({ text: `${label} ${n}`, label })),
  );
  const model = await train(examples, { config: "naive-bayes" });
  const [record] = parseLines(String(await classified("jsonl", ["constructor"], { model })));
  expect([record.label, Object.keys(record.scores)]).toEqual(["constructor", ["__proto__", "constructor"]]);
  expect(parse(await classified("csv", ["a"], { model }))[0]).toEqual([
    "text",
    "sentiment",
    "p___proto__",
    "p_constructor",
  ]);
});

test("an explanation gives the spans in JSON, and the main words in a table", async () => {
  const [{ tokens }] = parseLines(String(await classified("jsonl", ["an awful day"], { isExplained: true })));
  expect(tokens).toEqual(bundled.explain("an awful day").tokens);
  expect(String(await classified("csv", ["an awful day"], { isExplained: true }))).toMatch(
    /sentiment_words\n.*"awful \+[01]\.\d\d, /,
  );
});

test("the table fits its terminal, and shows control characters as text", async () => {
  const input = jsonLines(
    ...["👩‍👩‍👧 家 ".repeat(500), "x".repeat(70), "a\x1b[2J\x9b\u202eb\nc"].map((text) => ({ text })),
  );
  const table = String(await classified("table", [input], { screen: { width: 60, hasColours: false } }));
  expect(table.split("\n").filter((line) => stringWidth(line) > 60)).toEqual([]);
  expect(table.split("\n")).toHaveLength(1 + 4 + 2 + 1 + 1);
  expect(table).toContain("a\\u001b[2J\\u009b\\u202eb c");
});
