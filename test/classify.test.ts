import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { gunzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { cli, scratchFolder, senttwi } from "./command.js";
import { jsonLines, parseLines, scratchFile } from "./files.js";

test("texts come before files, results go to standard output and the summary to standard error", () => {
  const file = scratchFile("stream.jsonl", jsonLines({ delete: { status: {} } }, { id_str: "9", text: "" }));
  const { status, stdout, stderr } = senttwi(["classify", "--text", "I love it\nso much", file]);
  expect(status).toBe(0);
  expect(parseLines(stdout)).toMatchObject([
    { id: "1", text: "I love it\nso much", label: "positive" },
    { id: "9", text: "", label: "neutral" },
  ]);
  expect(stderr).toMatch(
    /\n2 posts: 1 neutral \(50.0%\), 1 positive \(50.0%\)\nRecords that are not posts.*: 1 \(.*line 1\)/,
  );
});

test("--out chooses by extension, and an unknown one is a wrong call", () => {
  const out = join(scratchFolder(), "out.TSV.gz");
  expect(senttwi(["classify", "--out", out], { input: "a\n" })).toMatchObject({ status: 0, stdout: "" });
  expect(String(gunzipSync(readFileSync(out)))).toMatch(/^text\tsentiment\t.*\na\t/);
  expect(senttwi(["classify", "--text", "a", "--out", `${out}.docx`])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--to"),
  });
});

test("two jobs give the bytes of one, up to and including a broken row", () => {
  const rows = Array.from(
    { length: 9000 },
    (_, row) => `"day ${row},\n${row % 3 ? "lovely 😀" : "awful"} weather again",x\n`,
  );
  const file = scratchFile("p.csv", `text,user\n${rows.join("")}cut off\n${rows.join("")}`);
  const [one, two] = ["1", "2"].map((jobs) => senttwi(["classify", file, "--jobs", jobs]));
  expect(one).toMatchObject({ status: 1, stderr: expect.stringContaining("line 18002") });
  expect(parseLines(one.stdout).map(({ id }) => Number(id))).toEqual(rows.map((_, row) => row + 1));
  expect(two.stdout === one.stdout && two.status === 1).toBe(true);
});

test.each([
  ["1", "", (text) => text],
  ["1", "id,text\n", (text) => `7,${text}`],
  ["2", "", (text) => JSON.stringify({ text })],
])("a live stream gets each result before its next post (--jobs %s, header %j)", async (jobs, header, lineOf) => {
  const child = spawn(process.execPath, [cli, "classify", "--jobs", jobs]);
  onTestFinished(() => child.kill());
  const results = createInterface(child.stdout)[Symbol.asyncIterator]();
  child.stdin.write(header);
  for (const text of ["first post", "second post"]) {
    child.stdin.write(`${lineOf(text)}\n`);
    expect(JSON.parse((await results.next()).value).text).toBe(text);
  }
  child.stdin.end();
  expect(await once(child, "exit")).toEqual([0, null]);
});

test("no control character of a post or a column's name is printed as such", () => {
  const control = /[^\P{Cc}\n]/u;
  expect(senttwi(["classify", "--text", "a\x1b[2J\x9b\x7f", "--explain"]).stdout).not.toMatch(control);
  const { stderr } = senttwi(["classify", "--from", "csv"], { input: "a\x9b,b\x1b\n1,2\n" });
  expect(stderr).toContain("a\\u009b");
  expect(stderr).not.toMatch(control);
});
