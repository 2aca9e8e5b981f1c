import fc from "fast-check";
import { expect, test } from "vitest";
import { readGold } from "../src/cli/evaluation/gold.js";
import { tallyInStep } from "../src/cli/evaluation/in-step.js";
import { predictionBatches } from "../src/cli/evaluation/prediction-file.js";
import { alignLabels, filePredictions } from "../src/cli/evaluation/predictions.js";
import { Tally } from "../src/cli/evaluation/tally.js";
import { evaluate, train } from "../src/index.js";
import { senttwi } from "./command.js";
import { jsonLines, scratchFile } from "./files.js";
import { noisyTickets } from "./noisy-tickets.js";

const json = (...args) => JSON.parse(senttwi([...args, "--json"]).stdout);

test("a model, its predictions and the library give the same measures", async () => {
  const posts = noisyTickets(200, 2).map((post, row) => ({ id: String(row % 150), ...post }));
  const model = await train(noisyTickets(300, 1), { config: "naive-bayes", jobs: 1 });
  const [gold, saved] = [scratchFile("gold.jsonl", jsonLines(...posts)), scratchFile("m.senttwi", model.toBytes())];
  const scored = json("evaluate", gold, "--model", saved, "--mistakes", "1000");
  expect(scored).toMatchObject(evaluate(model, posts));
  expect(scored.intervals.accuracy[0]).toBeLessThan(scored.accuracy);
  const wrong = posts.map(({ text, label }) => [label, model.classify(text)]).filter(([label, p]) => p.label !== label);
  expect(scored.mistakes.map(({ confidence }) => confidence)).toEqual(
    wrong.map(([, { label, scores }]) => scores[label]).toSorted((a, b) => b - a),
  );
  const lines = senttwi(["classify", gold, "--model", saved]).stdout.trim().split("\n");
  const reversed = scratchFile("predicted.jsonl", lines.toReversed().join("\n"));
  expect(json("evaluate", gold, "--predictions", reversed, "--mistakes", "1000")).toEqual(scored);
  const piped = senttwi(["evaluate", gold, "--predictions", "-", "--mistakes", "1000", "--json"], {
    input: lines.join("\n"),
  });
  expect(JSON.parse(piped.stdout)).toEqual(scored);

  const { first, second, onlyRight, measures } = json("compare", gold, "--predictions", gold, "--model", saved);
  expect([first, second, onlyRight]).toEqual([gold, saved, { first: wrong.length, second: 0 }]);
  expect(measures.accuracy).toMatchObject({ first: 1, second: scored.accuracy });
  expect(measures.accuracy.p).toBeLessThan(0.001);
});

test("ordered labels get a macro MAE, and a post cannot drive the terminal", () => {
  const gold = scratchFile(
    "gold.tsv",
    "1\tcats\t-2\tso \u001b[2Jbad\n1\tdogs\t2\tso \u001b[2Jbad\n2\tcats\t2\tso good\n",
  );
  const { stdout } = senttwi(["evaluate", gold, "--predictions", scratchFile("p.tsv", "1\t1\n1\t1\n2\t+2\n")]);
  expect(stdout).toMatch(/macro MAE +1\.750/);
  expect(stdout).toContain("\\u001b[2Jbad");
});

test.each([
  ["p.csv", "id,text,label,prediction\n7,it is so,positive,negative\n", { id: "7", text: "it is so" }],
  ["p.csv", "text;Predicted Label\nit is so;negative\n", { text: "it is so" }],
  ["p.csv", "id,label\n7,negative\n", { id: "7" }],
  [
    "p.csv",
    "title,body,label,sentiment,p_negative,p_positive\na b c,d e f,positive,negative,0.6,0.4\n",
    { confidence: 0.6 },
  ],
  ["p.jsonl", '{"id": 7, "label": "negative"}\n', { id: "7" }],
  ["p.tsv", "7\tnegative\n", { id: "7", text: undefined }],
  ["p.txt", "negative\n", { id: undefined, text: undefined }],
])("the prediction in %s, %j, is read", async (name, content, expected) => {
  const [{ id, text, label, confidence }] = (await predictionBatches(scratchFile(name, content), {}).next()).value;
  expect({ id, text, label, confidence }).toMatchObject({ label: "negative", ...expected });
});

test("predictions in their posts' order are scored as they come, and any that are so scored are matched rightly", async () => {
  const label = fc.constantFrom("negative", "positive");
  const row = fc.record({
    id: fc.nat(5),
    text: fc.constantFrom("so bad", "so good"),
    label: fc.option(label),
    said: label,
    isLeftOut: fc.boolean(),
  });
  const change = fc.constantFrom("none", "labelled", "some", "reversed");
  const fields = fc.constantFrom(["id", "text"], ["id"], ["text"], []);
  const options = { mistakes: 0, seed: 1, tell: () => {} };
  const property = fc.asyncProperty(fc.array(row, { maxLength: 5 }), change, fields, async (more, changed, shared) => {
    const posts = [
      ...["negative", "positive"].map((own, id) => ({ id, text: "so so", label: own, said: own })),
      ...more,
    ];
    const kept = posts.filter((post) => (changed === "labelled" ? post.label : changed !== "some" || !post.isLeftOut));
    const lines = kept.map((post) => [...shared.map((field) => post[field]), post.said].join());
    const path = scratchFile(
      "p.csv",
      [[...shared, "label"].join(), ...(changed === "reversed" ? lines.toReversed() : lines)].join("\n"),
    );
    const files = [
      scratchFile(
        "gold.csv",
        `id,text,label\n${posts.map((post) => `${post.id},${post.text},${post.label ?? ""}`).join("\n")}`,
      ),
    ];
    const streamed = await tallyInStep(files, path, options);
    if (changed === "none") expect(streamed).toBeDefined();
    if (!streamed) return;
    const [gold, held] = [await readGold(files, options), new Tally(options)];
    for (const [at, predicted] of (await filePredictions(path, gold, {})).rows.entries())
      held.add(gold.labelled[at], predicted);
    expect(streamed.evaluation({ name: "p" }).confusion).toEqual(held.evaluation({ name: "p" }).confusion);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test("a full stop after a predicted label, or an empty column of texts, changes nothing", async () => {
  const gold = await readGold([scratchFile("gold.csv", "id,text,label\n1,so bad,negative\n2,so good,positive\n")], {});
  const { rows } = await filePredictions(scratchFile("p.tsv", "2\tpositive\t\n1\tnegative.\t\n"), gold, {});
  expect(rows.map(({ label }) => label)).toEqual(["negative", "positive"]);
});

test("labels match whatever their spelling, and labels that cannot match are refused", () => {
  const rows = (labels) => labels.split(" ").map((label) => ({ label, place: "gold.csv, line 2" }));
  const align = (gold, predicted, labels) =>
    alignLabels({ labelled: rows(gold) }, [{ name: "p", labels, rows: rows(predicted) }]);
  expect(align("Positive NEG neutral", "1 -1 1")).toEqual({
    labels: ["negative", "neutral", "positive"],
    truth: Int32Array.of(2, 0, 1),
    predicted: [Int32Array.of(2, 0, 2)],
  });
  expect(() => align("positive negative", "1 0")).toThrow(/only 0 and 1/);
  expect(() => align("1 0", "positive negative")).toThrow(/only 0 and 1/);
  expect(() => align("spam ham", "LABEL_0 LABEL_1")).toThrow(/"spam" is not among/);
  expect(() => align("a c", "a a", ["a", "b"])).toThrow(/line 2: the label "c" is not among those of p: "a", "b"/);
});

test("an ablation shows what each lexicon is worth, the same on any number of threads", () => {
  // Only the first lexicon knows the word that tells the label, and no word is in two posts.
  const word = (row) => `w${row.toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit])}ing`;
  const posts = Array.from({ length: 60 }, (_, row) => ({ text: word(row), label: row % 3 ? "negative" : "positive" }));
  const telling = scratchFile("telling.tsv", posts.map(({ text }, row) => `${text}\t${row % 3 ? -2 : 2}\n`).join(""));
  const idle = scratchFile("idle.tsv", "unseen\t1\n");
  const features = [{ type: "words" }, ...[telling, idle].map((file) => ({ type: "lexicon", file }))];
  const config = scratchFile("config.json", JSON.stringify({ features, learner: { type: "logistic" } }));
  const call = [scratchFile("posts.jsonl", jsonLines(...posts)), "--config", config, "--folds", "2"];
  const ablation = json("ablate", ...call, "--jobs", "1");
  expect(ablation.rows.map(({ name, accuracy }) => [name, Math.round(60 * accuracy)])).toEqual([
    ["all", 60],
    ["words", 60],
    ["lexicons", 40],
    [telling, 40],
    [idle, 60],
    ["baseline", 20],
  ]);
  expect(json("ablate", ...call, "--jobs", "2")).toEqual(ablation);
  expect(json("evaluate", ...call, "--jobs", "1")).toMatchObject({ count: 60, accuracy: 1 });
});

test("--group-by scores each group, whatever the case of its name", () => {
  const rows = ["North a a", "north a b", "NORTH b b", "North b b", "South a b", " a a"].map((row) => row.split(" "));
  const [gold, predictions] = [1, 2].map((column) =>
    scratchFile(
      "posts.jsonl",
      jsonLines(
        ...rows.map((row, id) => ({ id, text: `post ${id}`, label: row[column], ...(row[0] && { line: row[0] }) })),
      ),
    ),
  );
  const args = ["evaluate", gold, "--predictions", predictions, "--group-by"];
  expect(json(...args, "line").groups).toMatchObject([
    { name: "North", count: 4, accuracy: 0.75 },
    { name: "South", count: 1, accuracy: 0 },
    { name: "(empty)", count: 1, accuracy: 1 },
  ]);
  expect(senttwi([...args, "line"]).stdout).toMatch(/^North +4 +75\.00 /m);
  expect(senttwi([...args, "brand"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no column "brand"'),
  });
});
