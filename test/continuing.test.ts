import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { distil, load, train } from "../src/index.js";
import { scratchFolder, senttwi } from "./command.js";

const tickets = readFileSync("examples/tickets.csv", "utf8");

test("train --model says which labels it drops, and which it keeps beside a new name", () => {
  const [old, out] = ["old", "new"].map((name) => join(scratchFolder(), name));
  senttwi(["train", "--out", old], { input: tickets });
  const after = (input) => senttwi(["train", "--model", old, "--out", out, "--json"], { input }).stderr;
  const one = tickets.replaceAll(",praise", ",thanks");
  expect(after(one)).toMatch(/adds "thanks". It keeps "praise"/);
  expect(after(one.replaceAll(",complaint", ",gripe").replaceAll(",question", ",ask"))).toMatch(
    /"complaint", "praise", "question", and no post does. The new model drops them/,
  );
  expect(after(tickets)).not.toContain("The new model");
});

const english = ["I love it", "So lovely", "I hate it", "So awful", "It is a table", "The bus is at noon"];
const texts = [...english, "Das Essen war sehr schlecht", "Das ist wirklich nicht gut gewesen"];

test.each([
  ["jsonl", "--scores"],
  ["csv", "--scores"],
  ["jsonl", "--label-column=label"],
])("train leaves out the rejected posts of classify's %s, with %s", (to, option) => {
  const given = texts.flatMap((text) => ["--text", text]);
  const input = senttwi(["classify", "--model", "bundled", "--to", to, ...given]).stdout;
  const out = join(scratchFolder(), "model");
  const { stdout, stderr } = senttwi(["train", option, "--config", "logistic", "--out", out, "--json"], { input });
  expect(stderr).toMatch(/left out: 2/);
  expect(JSON.parse(stdout).count).toBe(english.length);
});

test("the library does not learn from a rejected prediction", async () => {
  const model = await load();
  const predicted = texts.map((text) => ({ text, ...model.classify(text) }));
  for (const fit of [train, distil])
    expect((await fit(predicted, { config: "logistic" })).card.counts).toEqual([2, 2, 2]);
});
