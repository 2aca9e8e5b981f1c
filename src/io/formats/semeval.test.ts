import { expect, test } from "vitest";
import { postsIn } from "../../../test/files.js";

test.each([
  ['"a ""b"", c"', 'a "b", c'],
  ['"say """"when"""" now"', 'say "when" now'],
  ['"say \\""when\\"""', 'say "when"'],
  ['"say \\""""when\\""""\\u002c I\\u2019d go"', 'say "when", I’d go'],
  ['"Never again', '"Never again'],
  ['"Yes" and "no"', '"Yes" and "no"'],
  ['"Just a saying"', '"Just a saying"'],
  ['"well, fine"\t', "well, fine"],
  ["fine\tWed Jul 29 12:01:22 +0000 2015", "fine"],
])("%s is the text %s", async (stored, text) => {
  const posts = await postsIn("s.txt", `1\tneutral\tfirst\n2\tpositive\t${stored}\n3\tnegative\tlast"\n`);
  expect(posts.map((post) => post.text)).toEqual(["first", text, 'last"']);
});

test("five points have a topic before the label", async () => {
  expect(await postsIn("s.tsv", "680000000000000001\tnight bus\t-2\tlate again\n")).toEqual([
    { id: "680000000000000001", text: "late again", label: "-2" },
  ]);
});

test("a header is no post", async () => {
  expect(await postsIn("s.tsv", "id\tlabel\ttext\n1\tpositive\tgood\n2\tnegative\tbad\n")).toHaveLength(2);
});

test("a title is no post, and a first post with no text is one", async () => {
  const rows = "1\tneutral\t\n2\tpositive\tgood\n3\tnegative\tbad\n";
  expect((await postsIn("s.tsv", `Task A\t\t\nExported\tMarch\t\n${rows}`)).map(({ id }) => id)).toEqual([
    "1",
    "2",
    "3",
  ]);
});

test("a cut-off line is an error with its place", async () => {
  await expect(postsIn("s.tsv", "1\tpositive\tgood\n2\tnegative\tbad\n3\tneu")).rejects.toThrow(
    "line 3: this line is not",
  );
});

test("an id is its digits, though a spreadsheet set its thousands apart", async () => {
  const posts = await postsIn("s.tsv", "680\u00a0000\u00a0001\tpositive\tgood\n680 000 002\tnegative\tbad\n");
  expect(posts.map(({ id }) => id)).toEqual(["680000001", "680000002"]);
});
