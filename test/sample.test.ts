import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readEntries } from "../src/labelling/label-table.js";
import { senttwi } from "./command.js";
import { labellingPlace, plainPosts } from "./labelling.js";

const posts = plainPosts(400);
const idsIn = (csv) => csv.match(/^p\d+/gm);

function place() {
  const { cwd } = labellingPlace(posts);
  return { cwd, sample: (options) => senttwi(["sample", "posts.jsonl", ...options.split(" ")], { cwd }) };
}

test("a sample has the posts as they are, with an empty label, and depends on the seed", async () => {
  const { cwd, sample } = place();
  const { stdout } = senttwi(["sample", "--size", "30"], { input: readFileSync(join(cwd, "posts.jsonl")) });
  const rows = idsIn(stdout).map((id) => `${id},${posts[id.slice(1)].text},,random\n`);
  expect(stdout).toBe(`id,text,label,drawn\n${rows.join("")}`);
  expect(new Set(rows).size).toBe(30);
  sample("--size 30 --out s.xlsx");
  expect((await readEntries(join(cwd, "s.xlsx"))).map(({ id }) => id)).toEqual(idsIn(stdout));
  const all = sample("--size 500 --seed 2");
  expect(all.stderr).toContain("all 400 posts");
  expect(idsIn(all.stdout).slice(0, 30)).not.toEqual(idsIn(stdout));
});

test("rounds for training repeat no post, leave the random ones alone, and overwrite no labels", () => {
  const { cwd, sample } = place();
  const first = sample("--size 30 --for training").stdout;
  const filled = first.replace(/^p(\d+)(.*),,chosen$/gm, (_, row, rest) => `p${row}${rest},${posts[row].label},chosen`);
  writeFileSync(join(cwd, "first.csv"), filled);
  const second = sample("--size 30 --for training --labelled first.csv").stdout;
  expect(new Set([first, second, sample("--size 100").stdout].flatMap(idsIn)).size).toBe(160);
  expect(sample("--size 30 --out first.csv")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("has labels"),
  });
  expect(readFileSync(join(cwd, "first.csv"), "utf8")).toBe(filled);
});
