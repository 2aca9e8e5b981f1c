import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../../test/command.js";
import { readLexiconFile } from "./lexicon-file.js";

async function read(content) {
  const path = join(scratchFolder(), "mine.csv");
  writeFileSync(path, content);
  const { terms, scores } = await readLexiconFile(path);
  return terms.map((term, index) => [term, scores[index]]);
}

test.each([
  ["tabs", "on time\t1.5\n#fail\t-2\n"],
  ["commas", "on time,1.5\r\n#fail,-2"],
  ["spaces", "on time   +1.5\n#fail −2\n"],
  ["semicolons and decimal commas", "on time;1,5\n#fail;-2,0\n"],
  ["quotes", '"on time","1,5"\n"#fail","-2"\n'],
  ["the score first", "1.5\ton time\n-2\t#fail\n"],
  ["further columns", "on time\t1.5\t0.3\t[1, 2]\n#fail\t-2\t0\t[-2]\n"],
  ["a header in any order", "Id,Score,Polarity,Word\n1,1.5,positive,on time\n2,-2,negative,#fail\n"],
  ["a title, comments and empty rows", "Our words;\n;\nTerm;Score\n# trains\n on time ; 1.5\n\n#fail;-2;\n;\n"],
  ["a total", "term,score\non time,1.5\n#fail,-2\nTotal,-0.5\n"],
  ["a title and no header", "Our words\n\non time\t1.5\n#fail\t-2\n"],
  ["Excel's Unicode text", Buffer.from("\ufeffterm\tscore\r\non time\t1.5\r\n#fail\t-2\r\n", "utf16le")],
])("%s", async (_, content) => {
  expect(await read(content)).toEqual([
    ["on time", 1.5],
    ["#fail", -2],
  ]);
});

test("polarities as words, and terms that look like something else", async () => {
  expect(await read("__proto__\tPositive\n;)\tpos\n10\t1\nnegative\tNEG\ntotal\t-1\n")).toEqual([
    ["__proto__", 1],
    [";)", 1],
    ["10", 1],
    ["negative", -1],
    ["total", -1],
  ]);
});

test.each([
  ["good\t1\n\nbad\tvery\n", 'line 3: "very" is not a score'],
  ["good\tthree\nbad\t-1\n", 'line 1: "three" is not a score'],
  ["on time\t\nbad\t-1\n", 'line 1: "on time" has no score'],
  ["good\t1\n\t2\n", "line 2: the term is missing"],
  ["good,1\nbad,-1,5\n", "line 2: a comma both"],
  ["good,1,5\nbad,-1,5\n", "line 1: a comma both"],
  ["1,good,3\n2,bad,-3\n", 'line 1: "good" is not a score'],
  ["good\t1e99\n", "is not a score"],
  ["term,score\n", "has no terms"],
  ["", "has no terms"],
  [Buffer.from("good\t1\ncafé\t2\n", "latin1"), "line 2: these bytes are not UTF-8"],
])("refuses %j", (content, message) => expect(read(content)).rejects.toThrow(message));
