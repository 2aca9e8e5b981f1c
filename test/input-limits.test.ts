import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { senttwi } from "./command.js";
import { scratchFile, sheetRow, workbook } from "./files.js";

/** gzip members in a row are one stream, so a few megabytes unpack to four gigabytes. */
const endless = (start, unit) =>
  Buffer.concat([gzipSync(start), ...Array(4000).fill(gzipSync(Buffer.alloc(2 ** 20, unit)))]);

/** A workbook whose sheet says that it unpacks to 300 MB, which is as far as the reader looks. */
function hugeWorkbook() {
  const book = workbook({ Posts: sheetRow(1, createHash("shake256", { outputLength: 4e5 }).digest("base64")) });
  book.writeUInt32LE(300 * 2 ** 20, book.lastIndexOf("PK\x01\x02") + 24);
  return book;
}

test.each([
  [
    "a post",
    "p.csv",
    () => `text\nfine\n${"a".repeat(100_001)}\n`,
    /line 3: a post of 100001 characters .* limit of 100000/,
  ],
  ["a line", "p.txt", () => endless("fine\n", "a"), /line 2: .* limit of 16 MB/],
  ["an open quote", "p.csv", () => endless('id,text\n1,"', "a\n"), /line 2: .* limit of 16 MB/],
  ["an open JSON string", "p.json", () => endless('[\n{"text":"', "a"), /line 2: .* limit of 16 MB/],
  [
    "nesting",
    "p.jsonl",
    () => `{"text":"a"}\n{"text":"a","b":${"[".repeat(5e6)}${"]".repeat(5e6)}}`,
    /line 2: .* nested more than 100/,
  ],
  ["nesting at the top", "p.json", () => endless("", "["), /line 1: .* nested more than 100/],
  ["columns", "p.csv", () => `text${",a".repeat(1e6)}\n`, /line 1: .* more than 2000 columns/],
  ["an unpacked spreadsheet", "p.xlsx", hugeWorkbook, /limit of 256 MB/],
  [
    "a far cell",
    "p.xlsx",
    () => workbook({ Posts: `${"<row><c><v>1</v></c></row>".repeat(50_000)}<row><c r="ZZ50001"><v>1</v></c></row>` }),
    /cells, which is the limit/,
  ],
])("past the limit on %s, the refusal comes under a cap on memory and time", (_, name, content, message) => {
  const { status, stderr } = senttwi(["classify", scratchFile(name, content())], {
    env: { NODE_OPTIONS: "--max-old-space-size=150" },
    timeout: 30_000,
  });
  expect(stderr).toMatch(message);
  expect(status).toBe(1);
});
