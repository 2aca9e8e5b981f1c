import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { distil, load, train } from "../src/index.js";
import { Random } from "../src/math/random.js";
import { scratchFolder, senttwi } from "./command.js";

const random = new Random(1);
const pick = (words) => words[Math.floor(random.uniform() * words.length)];
const things = { negative: ["table", "window"], neutral: ["lovely", "superb"], positive: ["delay", "queue"] };
const filler = "the a my our that one this new old big small red blue first last other".split(" ");
const post = (word) => [pick(filler), pick(filler), word, pick(filler), pick(filler)].join(" ");
const texts = [...new Set(Array.from({ length: 300 }, () => post(pick(Object.values(things).flat()))))];

/** A teacher that the bundled model cannot know: its opinions are arbitrary. */
function scoresOf(text) {
  const scoreOf = (words) => (words.some((word) => text.includes(word)) ? 0.9 : 0.05);
  return Object.fromEntries(Object.entries(things).map(([label, words]) => [label, scoreOf(words)]));
}

test("a student gives its teacher's answers, and each distinct post is scored once", async () => {
  const asked = [];
  const teacher = {
    labels: Object.keys(things),
    classifyAsync: async (batch) => batch.map((text) => asked.push(text) && { scores: scoresOf(text) }),
  };
  const known = { text: texts[0], scores: scoresOf(texts[0]) };
  const student = await distil([known, ...texts, ...texts, " "], { teacher });
  expect(asked).toEqual(texts.slice(1));
  for (const [label, words] of Object.entries(things)) expect(student.classify(post(words[0])).label).toBe(label);
  const { agreement, before } = student.card.distillation;
  expect(agreement).toBeGreaterThan(0.9);
  expect(before).toBeLessThan(0.5);
});

test("distil refuses one text, no posts and no teacher", async () => {
  await expect(distil("a post", { teacher: await load() })).rejects.toThrow("list of texts");
  await expect(distil([""], { teacher: await load() })).rejects.toThrow("no posts");
  await expect(distil(texts, {})).rejects.toThrow("need a teacher");
});

test("the command reuses its own teacher's scores, past a half line, and no other teacher's", async () => {
  const folder = scratchFolder();
  const [posts, teacher, out] = ["posts.jsonl", "teacher.senttwi", "mine.senttwi"].map((name) => join(folder, name));
  const write = (some) => writeFileSync(posts, some.map((text) => JSON.stringify({ text })).join("\n"));
  await (
    await train(
      texts.map((text) => ({ text, scores: scoresOf(text) })),
      { config: "logistic" },
    )
  ).save(teacher);
  function run(name) {
    const { stdout, stderr } = senttwi([
      "distil",
      posts,
      "--teacher",
      name,
      "--out",
      out,
      "--config",
      "logistic",
      "--json",
    ]);
    expect(stdout, stderr).not.toBe("");
    return JSON.parse(stdout);
  }
  const odd = ' a table &amp; "more",\nover\ttwo lines ';
  write([odd, ...texts.slice(0, 99)]);
  const { scoresFile } = run(teacher);
  appendFileSync(scoresFile, '{"text":"the new ta');
  write([odd, ...texts]);
  expect(run(teacher)).toMatchObject({ reused: 100, agreement: 1, postsPerSecond: { student: expect.any(Number) } });
  expect(
    readFileSync(scoresFile, "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).text),
  ).toEqual([odd, ...texts]);
  expect(run("bundled").reused).toBe(0);
});

test("train --scores learns from columns, and not from a label beside them", async () => {
  const folder = scratchFolder();
  const [file, out] = [join(folder, "scores.csv"), join(folder, "mine.senttwi")];
  const rows = texts.map((text) => [text, "spam", ...Object.values(scoresOf(text))].join(","));
  writeFileSync(file, ["text,label,p_NEG,p_NEU,p_POS", ...rows].join("\n"));
  const { stderr } = senttwi(["train", file, "--scores", "--out", out]);
  expect(stderr).toMatch(/agrees with the teacher on (9\d|100)\.\d%/);
  expect((await load(out)).classify(post("delay")).label).toBe("positive");
});

test.each([
  ["text,p_a,p_b\none,0.5,0.5\ntwo,-0.2,1.2\n", 'line 3: the score of "a" is "-0.2"'],
  ["text,p_a,p_b\none,0.5,0.5\ntwo,,\n", "line 3: the scores are missing"],
  ["text,p_a,p_b\none,0.5,0.5\ntwo,0.5,0.2\n", "line 3: the scores sum to 0.7"],
  [
    '{"text":"one","scores":{"a":0.5,"b":0.5}}\n{"text":"two","scores":{"a":1}}\n',
    'line 2: there are scores for "a", and',
  ],
])("bad scores are an error with their line: %j", (input, message) => {
  const { status, stderr } = senttwi(["train", "--scores", "--out", join(scratchFolder(), "m.senttwi")], { input });
  expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
});

test("without Transformers.js, a transformer gets the install command", () => {
  const asModule = (code) => `data:text/javascript,${encodeURIComponent(code)}`;
  const hook = asModule(
    'export const resolve = (name, context, next) => next(name.replace("@huggingface/", "@absent/"), context);',
  );
  const env = {
    NODE_OPTIONS: `--import=${asModule(`import { register } from "node:module"; register(${JSON.stringify(hook)});`)}`,
  };
  const { status, stderr } = senttwi(["classify", "--text", "fine", "--model", "hf:owner/name"], { env });
  expect([status, stderr]).toEqual([1, expect.stringContaining("npm install @huggingface/transformers")]);
});
