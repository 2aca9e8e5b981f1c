import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sampleMatcher } from "../src/report/counting/given-labels.js";
import { scratchFolder, senttwi } from "./command.js";
import { scratchFile, sheetRow, workbook } from "./files.js";

const tickets = "examples/tickets.csv";
const savedByExcel = Buffer.from("id;text;label;drawn\r\n1;Un café très froid;negative;random\r\n", "latin1");
const sheet = sheetRow(1, "id", "text", "label", "drawn") + sheetRow(2, "1", "Cold coffee", "negative", "random");

function expectRefusal(call, name, content, message) {
  const out = scratchFile(name, content);
  const [command, ...options] = call.split(" ");
  const { status, stderr } = senttwi([command, tickets, ...options, out], { timeout: 100_000 });
  expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
  expect(readFileSync(out)).toEqual(Buffer.from(content));
}

test.each([
  "classify --out",
  "train --out",
  "distil --teacher bundled --out",
  "features --out",
  "label --out unwritten.csv --port 0 --save",
])("%s does not replace labels in Windows-1252", (call) => expectRefusal(call, "l.csv", savedByExcel, "has labels"));

test("a report does not replace a workbook of labels", () =>
  expectRefusal("report --out", "l.xlsx", workbook({ Posts: sheet }), "has labels"));

test("label leaves a file that it cannot read as it is", () =>
  expectRefusal("label --port 0 --out", "l.csv", savedByExcel, "CSV UTF-8"));

test.each([
  ["l.csv", 'id,text,label,drawn\n1,"cut off,negative,random\n', "cannot be read"],
  ["l.csv", savedByExcel, "cannot be read"],
  ["l.xlsx", "PK\x03\x04 cut off", "cannot be read"],
  ["l.csv", "id,text,label,drawn,mine\n1,Cold coffee,,random,bad\n", "filled in"],
  ["l.csv", "id,text,label\n1,[removed],bad\n", "would be lost"],
])("sample does not replace %s, case %#", (...file) => expectRefusal("sample --size 5 --out", ...file));

test.each([
  ["sample --size 5", "s.xlsx"],
  ["classify", "c.csv"],
  ["classify", "c.jsonl"],
  ["report", "r.xlsx"],
])("%s replaces its own %s", (call, name) => {
  const args = [...call.split(" "), "examples/posts.csv", "--out", join(scratchFolder(), name)];
  for (const run of [1, 2]) expect({ run, ...senttwi(args) }).toMatchObject({ status: 0 });
});

test("a sample leaves out direct messages, unless they are asked for", () => {
  const toot = (id, visibility) => ({ id, visibility, content: `<p>A ${visibility} toot</p>`, account: { acct: "a" } });
  const path = join(scratchFolder(), "toots.json");
  writeFileSync(path, JSON.stringify([toot("1", "public"), toot("2", "direct")]));
  const { stdout, stderr } = senttwi(["sample", path, "--size", "5"]);
  expect([stdout.match(/\w+ toot/g), stderr]).toEqual([["public toot"], expect.stringContaining("Private posts")]);
  expect(senttwi(["sample", path, "--size", "5", "--include-private"]).stdout).toContain("direct toot");
});

test.each([
  ["1234567890123456789", "1.23457E+18"],
  ["1234567890123456789", "1234567890123450000"],
  ["007", "7"],
])("a report finds the post %s in a sample that has it as %s", (id, saved) => {
  const labelOf = sampleMatcher([{ id: saved, hasOwnId: true, text: "Good", label: "positive" }]);
  expect(["8", id].map((each) => labelOf({ id: each, text: "Good" }))).toEqual([undefined, "positive"]);
});
