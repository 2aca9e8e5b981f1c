import { expect, test } from "vitest";
import { postsIn } from "../../../test/files.js";

const expected = [
  { id: "1900000000000000101", text: 'Café "bun", best\nin years', time: "2025-03-19T00:00:00.000Z", label: "pos" },
  { id: "007", text: "", time: "2025-03-04T00:00:00.000Z", label: undefined },
];
const table = (d, [first, second] = ["2025-03-19", "2025-03-04"]) =>
  `id${d}text${d}date${d}label\n1900000000000000101${d}"Café ""bun"", best\nin years"${d}${first}${d} pos\n007${d}${d}${second}${d}\n`;
const clean = table(",");
const withRowEnd = (end) => clean.replace(/(?<!best)\n/g, end);

test.each(
  Object.entries({
    clean,
    semicolons: table(";"),
    tabs: table("\t"),
    bars: table("|"),
    "a space after each comma": table(", "),
    "a byte order mark": `\ufeff${clean}`,
    "Excel's Unicode text": Buffer.from(`\ufeff${table("\t")}`, "utf16le"),
    CRLF: withRowEnd("\r\n"),
    CR: withRowEnd("\r"),
    "a comma after each row": withRowEnd(",\n"),
    "empty rows": withRowEnd("\n\n,,,\n"),
    "no last line break": clean.trimEnd(),
    "other headers": clean.replace("id,text,date,label", " Tweet ID ,TweetText,Created At,SENTIMENT"),
    "a title": `Reviews,,,\nExported,2025-04-01\n\n${clean}`,
    "a Markdown fence": `\`\`\`csv\n${clean}\`\`\``,
    "spaces in a long id": clean.replace(
      "1900000000000000101",
      "1\u00a0900\u00a0000\u00a0000\u00a0000\u00a0000\u00a0101",
    ),
    "Excel's sep line": `sep=;\n${table(";")}`,
    "days first": table(",", ["19/03/2025", "04/03/2025"]),
    "months first": table(",", ["3/19/25", "3/4/25"]),
  }),
)("%s gives the same posts, with or without an extension", async (_, content) => {
  expect(await postsIn("posts.csv", content)).toEqual(expected);
  expect(await postsIn("posts", content)).toEqual(expected);
});

test("in TSV without quoting, a stray quote swallows no row", async () => {
  const texts = ['"Never again', 'a screen of 27"', '"Yes" they said', '"open'];
  for (const gap of ["\n", "\n\n"]) {
    const posts = await postsIn("p.tsv", ["user\ttext", ...texts.map((text) => `a\t${text}`)].join(gap));
    expect(posts.map(({ text }) => text)).toEqual(texts);
  }
});

test("a table of one column keeps its commas and its empty text, and counts its empty rows", async () => {
  const notices = new Map();
  const posts = await postsIn("p.csv", 'Review\nslow, but kind\n""\n\n"a, b"\n', {}, notices);
  expect(posts.map(({ text }) => text)).toEqual(["slow, but kind", "", "a, b"]);
  expect(notices.get("Empty rows, left out").count).toBe(1);
});

test.each([",", "\t"])("a table with no header loses no row (%j)", async (d) => {
  const rows = ["1000001|great|positive", "1000002|this is not good|negative", "1000003|on the bus now|neutral"];
  const posts = await postsIn("p.csv", rows.join("\n").replaceAll("|", d));
  expect(posts.map(({ id, text, label }) => [id, text, label].join("|"))).toEqual(rows);
});

test("the only column of prose is the text, and columns can be chosen by name or number", async () => {
  const content = "who,__proto__,constructor\nann,it was quite good,yes\n";
  expect(await postsIn("p.csv", content, { labelColumn: "constructor", idColumn: "1" })).toEqual([
    { id: "ann", text: "it was quite good", label: "yes" },
  ]);
});

test.each([
  ["ann,Loved it\nbo,I hate it so much\ncy,not so very bad\n", {}, /--no-header/],
  [
    "review,body\na,b\n",
    {},
    /two columns could hold the text: "review" and "body".\nChoose one with --text-column body/,
  ],
  ["a,b\n1,2\n", {}, /no column is plainly the text. The columns are "a", "b"/],
  ["great\nit was very good\n", {}, /--no-header/],
  ["text\nfine\n", { textColumn: "body" }, /there is no column "body". The columns are "text"/],
  ["text\nfine\n", { labels: "gold" }, /no column is plainly the label.*--label-column/s],
  ["text,label,sentiment\na,b,c\n", { labels: "gold" }, /two columns could hold the label/],
  ["id,text\n1,fine\n2,well, no\n", {}, /line 3: this row has 3 cells, but the table has 2 columns/],
  ["id,text,label\n1,fine,pos\n2,cut of", {}, /line 3: this row has 2 cells/],
  ['id,text\n1,"never closed\n2,fine\n3,"next"\n', {}, /line 2: a quote opens a cell/],
  ["text,date\na,03/04/2025\n", {}, /line 2: the date "03\/04\/2025" is ambiguous.*--date-order/s],
])("%j is refused with the cause", async (content, options, message) => {
  await expect(postsIn("p.csv", content, options)).rejects.toThrow(message);
});

test("an id that a spreadsheet rounded is counted", async () => {
  const notices = new Map();
  await postsIn("p.csv", "id,text\n1.9E+18,a\n1.5,b\n", {}, notices);
  expect([...notices]).toMatchObject([[expect.stringContaining("rounded"), { count: 1 }]]);
});

test("broken rows and unreadable times can be passed over, and are counted", async () => {
  const notices = new Map();
  const content = "text,date\na,03/04/2025\nb,c,d\ne,soon\nf,2025-01-02\n";
  expect(await postsIn("p.csv", content, { skipBroken: true, dateOrder: "mdy" }, notices)).toEqual([
    { id: "1", text: "a", time: "2025-03-04T00:00:00.000Z" },
    { id: "3", text: "e" },
    { id: "4", text: "f", time: "2025-01-02T00:00:00.000Z" },
  ]);
  expect([...notices.values()].map(({ first }) => first.slice(-6))).toEqual(["line 3", "line 4"]);
});

const textsIn = async (content, options, notices) =>
  (await postsIn("p.csv", content, options, notices)).map(({ text }) => text);

test.each([
  [",kind,said\n0,post,it was quite good\n1,comment,it was very bad\n", ["it was quite good", "it was very bad"]],
  ["0,post,it was quite good\n1,comment,it was very bad\n", ["it was quite good", "it was very bad"]],
  [",kind,said\nn/a,post,it was quite good\n1,comment,it was very bad\n", ["it was quite good", "it was very bad"]],
  ["review,it was quite good\ncomment,it was very bad\n", ["it was quite good", "it was very bad"]],
  ["Nice text,positive\nHated it,negative\n", ["Nice text", "Hated it"]],
  ["2025-03-19,Loved it\n2025-03-20,Hated it\n", ["Loved it", "Hated it"]],
  [
    "Loved it\nNice text\nslow, but kind\nreview\nfine\n",
    ["Loved it", "Nice text", "slow, but kind", "review", "fine"],
  ],
  ["Customer reviews\n\ntext\nfine\n", ["fine"]],
  ["Awful food\nLovely staff\nreview\nRude waiter\n", ["Awful food", "Lovely staff", "review", "Rude waiter"]],
  ["Awful\ncomment\nRude waiter\n", ["Awful", "comment", "Rude waiter"]],
  ["Awful food\nLovely staff\n\nreview\n", ["Awful food", "Lovely staff", "review"]],
  ["The Lido\n\nreview\nfine\n", ["fine"]],
  ["text,2024,2025\nfine,1,2\n", ["fine"]],
  ["Timestamp,What did you think of it?\n2025-03-19 10:00,it was quite good\n", ["it was quite good"]],
])("no post of %j is taken for the header", async (content, texts) => {
  expect(await textsIn(content)).toEqual(texts);
});

test.each([
  ['id,text\n1,"Best ever\n2,awful\n3,my tv is 55"\n', ['"Best ever', "awful", 'my tv is 55"']],
  ['text;label\n"Best ever;positive\nmy tv is 55";neutral\n', ['"Best ever', 'my tv is 55"']],
  ['user,text\nann,"Best ever\nbo,awful\ncy,my tv is 55"\n', ['"Best ever', "awful", 'my tv is 55"']],
  ['text\n"Best ever\nawful\nmy tv is 55"\n', ['"Best ever', "awful", 'my tv is 55"']],
  ['user,text\nann,"Best ever\ncy,my tv is 55"\n', ['"Best ever', 'my tv is 55"']],
  ['id,text\n1,"Dear team\nWell, no\nThanks, Ann"\n', ["Dear team\nWell, no\nThanks, Ann"]],
  ['id,text\n1,"It cost\n2,000 euros"\n', ["It cost\n2,000 euros"]],
  ['text,label\n"Wow,nice\nthanks",positive\n', ["Wow,nice\nthanks"]],
])("in %j, quotes hold lines together and swallow no rows", async (content, texts) => {
  const notices = new Map();
  expect(await textsIn(content, {}, notices)).toEqual(texts);
  expect(notices.size).toBe(texts.length > 1 ? 1 : 0);
});

test.each([
  ["id,title,description\n1,My lamp,Broken\n2,Fine,\n", ["My lamp\nBroken", "Fine"]],
  ["title,selftext,comments\nFerry,,3\nBus,[removed],0\n", ["Ferry", "Bus"]],
  ["title,selftext,body\nFerry,Late again,\n,,Same here\n", ["Ferry\nLate again", "Same here"]],
  ["Review Title,Review Text,Developer Reply Text\nSlow,It hangs,We are sorry\n", ["Slow\nIt hangs"]],
  ["title,comment\nMy video,Nice\nMy video,Dull\n", ["Nice", "Dull"]],
  ["title,source\nFerries run late once again,The Daily Gull\n", ["Ferries run late once again"]],
  ["Title,Post Text\nFerry,\n", ["Ferry"]],
  ["Stars,Anything else?\n3,The crew were kind\n2,\n1,\n", ["The crew were kind", "", ""]],
  ["title,comments\nFerry,3\n", ["Ferry"]],
  ["content,rawContent,renderedContent\nx,fish &amp; chips,x\n", ["fish & chips"]],
  ["id,created_at,text\n1900000000000000101,2025-03-19,so\\nlate\n", ["so\nlate"]],
  ["id,text\n1,C:\\new\n2,[deleted]\n3,[ Removed by Reddit ]\n", ["C:\\new"]],
])("the texts of %j", async (content, texts) => {
  expect(await textsIn(content)).toEqual(texts);
});

test.each([
  ["Post ID,Comment ID,Comment Text\np,c1,fine\n", ["c1"]],
  ["id,comment_id,comment_body\np,c1,fine\n", ["c1"]],
  ["post_id,comment_id,text\np,c1,fine\n", ["c1"]],
  ["post_id,comment\np,fine\np,good\n", ["1", "2"]],
  ["id,text\n2.0,fine\n,good\n", ["2", "row-2"]],
])("each post of %j has an id of its own", async (content, ids) => {
  expect((await postsIn("p.csv", content)).map(({ id }) => id)).toEqual(ids);
});

test.each([
  "Great,thanks\nSlow,but the crew were kind\nAwful,I want a refund\n",
  "Nice text,thanks a lot\nSlow,but kind\n",
  "Review, please\nSlow, but kind\n",
  "很好,谢谢\n太慢了,不推荐\n",
])("the list %j is no table", async (content) => {
  expect((await postsIn("p.txt", content)).map(({ text }) => text)).toEqual(content.trimEnd().split("\n"));
});
