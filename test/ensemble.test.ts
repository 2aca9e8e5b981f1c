import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { root, scratchFolder, senttwi } from "./command.js";
import { inventedResources } from "./invented-resources.js";

const [posts, tickets] = ["posts.csv", "tickets.csv"].map((name) => join(root, "examples", name));

test("tag --parse keeps a contraction as one token, and shows lemmas, heads and true case", () => {
  inventedResources();
  const { stdout, stderr } = senttwi(["tag", "--parse"], { input: "i don't see rome now\n" });
  const rows = stdout.split("\n").flatMap((text) => (/^\d/.test(text) ? [text.split("\t")] : []));
  expect(
    rows.map(([, form, lemma, , , , head, relation]) => `${form} ${lemma} ${head} ${relation}`),
    stderr,
  ).toEqual(["i i 3 nsubj", "don't do+not 3 aux", "see see 0 root", "rome rome 3 obj", "now now 3 advmod"]);
  expect(rows[3][9]).toContain("Truecase=Rome");
});

test("the paper's features ignore handles, and a model with them needs no resources to run", () => {
  const { folder } = inventedResources();
  const [config, out] = [join(folder, "config.json"), join(scratchFolder(), "model.senttwi")];
  const members = ["words", "lemmas", "tags", "dependencies", "clusters"].map((units) => ({
    features: [{ type: "analysed-terms", units }, { type: "analysed-lexicon" }],
    learner: { type: "logistic" },
  }));
  writeFileSync(config, JSON.stringify({ ensemble: { method: "priority", priority: ["negative"], members } }));
  expect(senttwi(["train", posts, "--config", config, "--out", out])).toMatchObject({ status: 0 });
  const texts = ["a good dog", "RT @ann: a good dog http://example.com/a", "an awful dog", "@ann"];
  const { stdout } = senttwi(["classify", "--model", out, ...texts.flatMap((text) => ["--text", text])], {
    env: { SENTTWI_RESOURCES: scratchFolder(), SENTTWI_CACHE: scratchFolder() },
  });
  const scores = stdout
    .trim()
    .split("\n")
    .map((text) => JSON.parse(text).scores);
  expect(scores).toHaveLength(4);
  expect(scores[1]).toEqual(scores[0]);
  expect(scores[2]).not.toEqual(scores[0]);
});

test("train and info say what prioritizing cost, and a saved member is not overwritten", () => {
  const out = join(scratchFolder(), "model.senttwi");
  const call = ["train", tickets, "--config", "naive-bayes", "--out", out];
  const row = /complaint \* +\d+( +\d+\.\d){4}/;
  expect(senttwi([...call, "--prioritize", "complaint"]).stderr).toMatch(row);
  expect(senttwi(["info", out]).stdout).toMatch(row);
  expect(senttwi([...call, "--prioritize", "anger"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`"complaint", "praise"`),
  });

  const bytes = readFileSync(out);
  const members = `ensemble.members=${JSON.stringify([out, "logistic"])}`;
  const refused = senttwi([
    "train",
    tickets,
    "--config",
    "iip",
    "--set",
    members,
    "--set",
    "ensemble.method=sum",
    "--out",
    out,
  ]);
  expect(refused.stderr).toContain("would overwrite");
  expect(readFileSync(out).equals(bytes)).toBe(true);
});
