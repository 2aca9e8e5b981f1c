import { join } from "node:path";
import { expect, test } from "vitest";
import { load } from "../src/index.js";
import { Random } from "../src/math/random.js";
import { scratchFolder, senttwi } from "./command.js";
import { jsonLines, parseLines } from "./files.js";
import { plainPosts } from "./labelling.js";

function ending(posts, ...options) {
  const out = join(scratchFolder(), "model");
  const { status, stderr } = senttwi(["train", "--out", out, ...options], { input: jsonLines(...posts) });
  expect(status, stderr).toBe(0);
  return stderr;
}

test("train ends with figures on held-out posts: labels that are noise cannot be learnt", () => {
  const random = new Random(1);
  const word = () => Array.from({ length: 7 }, () => random.pick("bcdfghjklmnp")).join("");
  const words = Array.from({ length: 150 }, word);
  const post = (_, row) => ({ text: [1, 2, 3, 4].map(() => random.pick(words)).join(" the "), label: "ab"[row % 2] });
  const said = ending(Array.from({ length: 100 }, post));
  expect(Number(/this model +([\d.]+)/.exec(said)[1])).toBeLessThan(70);
  expect(said).toMatch(/on 100 posts, in 5 folds.*always "a" +50\.0 +33\.3.*try --base deep/s);
});

test("the bundled model stands beside one of its labels, however they are spelt", async () => {
  const posts = [
    "I love it",
    "So lovely",
    "Wonderful",
    "I hate it",
    "So awful",
    "Horrible",
    "Terrible",
    "The worst",
  ].map((text, row) => ({
    text,
    label: row < 4 ? "POS" : "neg",
  }));
  expect(
    (await load())
      .classifyMany(posts.map(({ text }) => text))
      .map(({ label }) => label[0])
      .join(""),
  ).toBe("pppnnnnn");
  expect(ending(posts)).toMatch(/the bundled model +87\.5/);
});

test("many posts are scored in only as many folds as it takes, and get no hint", () => {
  const said = ending(plainPosts(5000));
  expect(said).toMatch(/on 2,000 posts, in 2 of 5 folds/);
  expect(said).not.toContain("--base deep");
});

test("a model of too few posts to hold any out is still written", () => {
  const posts = ["a", "a", "a", "a", "b", "b"].map((label, row) => ({ text: `post ${row} of ${label}`, label }));
  expect(ending(posts)).toMatch(/Wrote.*too few posts to cross-validate/s);
});

test("on the deep model, there is no hint, and labels given in English serve other languages", () => {
  const out = join(scratchFolder(), "model.senttwi");
  const { stderr } = senttwi(["train", "examples/tickets.csv", "--base", "deep", "--out", out]);
  expect(stderr).toContain("Cross-validated on 150 posts");
  expect(stderr).not.toContain("--base deep");
  const texts = ["Wo finde ich meine Rechnung?", "La lámpara llegó rota.", "Merci beaucoup, service parfait !"];
  const { stdout } = senttwi(["classify", "--model", out, "--jobs", "1", ...texts.flatMap((text) => ["--text", text])]);
  expect(parseLines(stdout).map(({ label }) => label)).toEqual(["question", "complaint", "praise"]);
});
