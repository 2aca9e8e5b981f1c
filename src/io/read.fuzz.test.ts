import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { scratchFolder } from "../../test/command.js";
import { jsonLines, sheetRow, workbook } from "../../test/files.js";
import { fuzzSettings } from "../../test/fuzz-settings.js";
import { SenttwiError } from "../errors.js";
import { formats } from "./formats/index.js";
import { readAllPosts } from "./read.js";

const csv = 'Title\nid,text,date,label\n1,"a ""b""\nc",19/03/2025,pos\n2,café,2025-03-04 10:00,neg\n';
const seeds = [
  csv,
  csv.replaceAll(",", "\t"),
  '1\tpositive\t"a\\u002c ""b"""\n2\tnegative\tc\n',
  '"4","17","Sun Jun 01 00:30:00 PDT 2025","q","wren","a &amp; b"\n',
  jsonLines({ id: 1, text: "a", user: { id: 2 } }, { id: 2, text: "b" }),
  JSON.stringify({ orderedItems: [{ type: "Create", object: { id: "1", content: "<p>a</p>" } }] }),
  'window.YTD.tweets.part0 = [{"tweet":{"id_str":"1","full_text":"a"}}]',
  "19/03/2025, 18:04 - Wren: a\nb\n[19/03/2025, 6:04:00 PM] Wren: <Media omitted>\n",
  "From a Wed Mar 19 18:04:00 2025\nSubject: a\nContent-Type: multipart/mixed; boundary=b\n\n--b\n\nc\n--b--\n",
  'ResponseId,RecordedDate,Q1\nId,Date,Why?\n"{""ImportId"":""a""}",,"{""ImportId"":""QID1_TEXT""}"\nR_1,2025-03-19,So late\n',
  gzipSync(csv),
  workbook({ Posts: sheetRow(1, "id", "text") + sheetRow(2, { number: 1 }, "a") }, 0),
  readFileSync(new URL("../../test/fixtures/posts.parquet", import.meta.url)),
].map((seed) => Buffer.from(seed));

const pieces = [
  '"',
  ",",
  "\t",
  "\n",
  "\r",
  "{",
  "}",
  "[",
  "]",
  ":",
  "\\",
  "\0",
  "\xff",
  "null",
  "9".repeat(20),
  "__proto__",
  "",
];
const edit = fc.tuple(fc.nat(), fc.nat(6), fc.constantFrom(...pieces));
const damaged = fc.tuple(fc.constantFrom(...seeds), fc.array(edit, { maxLength: 5 })).map(([seed, edits]) =>
  edits.reduce((bytes, [position, removed, piece]) => {
    const at = position % (bytes.length + 1);
    return Buffer.concat([bytes.subarray(0, at), Buffer.from(piece, "latin1"), bytes.subarray(at + removed)]);
  }, seed),
);

/** The keys that the platforms' readers look at, with values of any type. */
const keys = (
  "id id_str text full_text data includes tweets referenced_tweets type note_tweet retweeted_status extended_tweet did " +
  "kind commit record content reblog spoiler_text created_utc body title selftext label scores input object __proto__ " +
  "sender_name timestamp_ms timestamp comment string_map_data ts date rich_message caption comments annotations result"
).split(" ");
const { record } = fc.letrec((tie) => ({
  record: fc.dictionary(fc.constantFrom(...keys), tie("value"), { maxKeys: 8 }),
  value: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom(null, 1, true, "", "a", "retweeted"),
    tie("record"),
    fc.array(tie("value"), { maxLength: 2 }),
  ),
}));

const options = fc.record(
  {
    from: fc.constantFrom(...formats.map(({ name }) => name)),
    textColumn: fc.constantFrom("text", "2", "user.id", "__proto__"),
    header: fc.boolean(),
    skipBroken: fc.boolean(),
    labels: fc.constantFrom("gold", "predicted"),
  },
  { requiredKeys: [] },
);

test.each([
  ["damaged files", damaged],
  ["records of any shape", fc.array(record, { maxLength: 3 }).map((records) => jsonLines(...records))],
])("%s give posts or a clear error", async (_, contents) => {
  const folder = scratchFolder();
  await fc.assert(
    fc.asyncProperty(
      contents,
      fc.constantFrom("p", "p.csv", "p.json"),
      fc.oneof(fc.constant({}), options),
      async (content, name, chosen) => {
        const path = join(folder, name);
        writeFileSync(path, content);
        const outcome = await readAllPosts(path, chosen).catch((error) => error);
        if (Array.isArray(outcome)) {
          expect(
            outcome.filter(({ id, text }) => typeof text !== "string" || typeof id !== "string" || id === ""),
          ).toEqual([]);
        } else {
          if (!(outcome instanceof SenttwiError)) throw outcome;
          expect(outcome.message).toMatch(new RegExp(`${name}.*\n.`, "s"));
        }
      },
    ),
    fuzzSettings,
  );
});
