// What --prioritize and --recall 0.9 do on new posts, for a label that one post in ten has.

import { percent, table } from "../src/cli/terminal/terminal.js";
import { distinctPosts, semevalPosts } from "../src/experiments/protocols.js";
import { evaluate, type TrainOptions, train } from "../src/index.js";
import { Random } from "../src/math/random.js";
import { openResources } from "../src/resources/open.js";

const withLearner = (learner: object): object => ({ features: [{ type: "words", binary: true, minDf: 3 }], learner });
const configurations: [name: string, config: string | object, draws: number][] = [
  ["logistic", "logistic", 5],
  ["default", "default", 1],
  ["naive-bayes", "naive-bayes", 1],
  ["one tree", withLearner({ type: "tree" }), 1],
  ["AdaBoost", withLearner({ type: "adaboost", estimators: 50 }), 1],
  ["factorization machine", withLearner({ type: "factorization-machine", iterations: 20 }), 1],
  ["logistic + naive-bayes", { ensemble: { members: ["logistic", "naive-bayes"] } }, 1],
];
const wishes: TrainOptions[] = [{}, { prioritize: ["negative"] }, { prioritize: ["negative"], recall: 0.9 }];

// The bundled model, which "default" builds on, has not seen these posts.
const posts = distinctPosts(await semevalPosts(openResources(), ["2017test"]));
const rows = [["configuration", "draw", "plain", "--prioritize", "--recall 0.9"]];
for (const [name, config, draws] of configurations) {
  for (let draw = 1; draw <= draws; draw++) {
    const shuffled = new Random(draw).shuffle([...posts]);
    const rare = shuffled.filter(({ label }) => label === "negative");
    const others = shuffled.filter(({ label }) => label !== "negative");
    const known = [...rare.slice(0, 400), ...others.slice(0, 3600)];
    const [newRare, newOthers] = [rare.slice(400), others.slice(3600)];
    const cells = [];
    for (const wish of wishes) {
      const model = await train(known, { config, ...wish });
      const { recall } = evaluate(model, newRare).perClass.negative;
      const alarms =
        newOthers.filter(({ text }) => model.classify(text).label === "negative").length / newOthers.length;
      cells.push(`${percent(recall)} / ${percent(recall / (recall + 9 * alarms || 1))}`);
    }
    rows.push([name, String(draw), ...cells]);
  }
}
console.log(`Recall / precision on new posts, in percent, with one post in ten negative:\n${table(rows)}`);
