import { expect, test } from "vitest";
import { senttwi } from "./command.js";
import { parseLines, scratchFile } from "./files.js";

test.each([
  ["classify", "--to", "csv", "--to=json"],
  ["evaluate", "--label-column", "a", "--label-column", "b"],
  ["resources", "list", "--resources", "a", "--resources", "b"],
])("%s refuses an option with one value that is given twice", (...args) => {
  expect(senttwi(args, { input: "fine" })).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("is given twice"),
  });
});

test("an option that gathers values, or takes none, may be repeated", () => {
  const { stdout } = senttwi(["classify", "--text", "a", "--text", "b", "--explain", "--explain"]);
  expect(parseLines(stdout).map(({ text }) => text)).toEqual(["a", "b"]);
});

test("compare takes two files of predictions", () => {
  const file = scratchFile("p.csv", "text,label\ngood,positive\nbad,negative\n");
  expect(senttwi(["compare", file, "--predictions", file, "--predictions", file]).status).toBe(0);
});
