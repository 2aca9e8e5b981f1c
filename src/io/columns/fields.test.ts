import { expect, test } from "vitest";
import { jsonLines, scratchFile } from "../../../test/files.js";
import { readAllPosts } from "../read.js";
import { requiredField, scoresReader } from "./fields.js";

const read = (name, content) => readAllPosts(scratchFile(name, content), { fields: ["scores"] });
const scores = { bad: 0.25, good: 0.75 };

test.each([
  ["p.csv", "text,p_bad,p_good\na,0.25,0.75\nb,,\n"],
  ["p.csv", "text;p_bad;p_good\na;0,25;75%\nb;;\n"],
  ["p.csv", "text,sentiment,p_bad,p_good,sentiment_2,p_bad_2,p_good_2\na,bad,1,0,good,0.25,0.75\nb,bad,1,0,,,\n"],
  ["p.jsonl", jsonLines({ text: "a", scores }, { text: "b", scores: null })],
  ["p.jsonl", jsonLines(...[scores, {}].map((own) => ({ id: "1", text: "a", label: "x", scores: own, input: {} })))],
])("scores are read from %s %j", async (name, content) => {
  expect((await read(name, content)).map(scoresReader())).toEqual([scores, undefined]);
});

test("a fault in a further field has its place", async () => {
  const [post] = await read("p.csv", "text,Brand Name,p_bad,p_good\na, Acme ,0.5,half\n");
  expect(requiredField(post, "brand_name", "--target-column")).toBe("Acme");
  expect(() => requiredField(post, "shop", "--target-column")).toThrow(/line 2: .*"shop".*--target-column/s);
  expect(() => scoresReader()(post)).toThrow('line 2: the score of "good" is "half"');
});
