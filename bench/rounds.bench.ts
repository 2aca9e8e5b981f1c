// Twenty rounds of training from the last round's model, on 200 new airline tweets each, beside one training on all.
import { percent, print, table } from "../src/cli/terminal/terminal.js";
import { evaluate, type Model, train } from "../src/index.js";
import { Random } from "../src/math/random.js";
import { openResources } from "../src/resources/open.js";

const [rounds, size] = [20, 200];
const posts = new Random(1).shuffle([...(await openResources(undefined).corpus("corpora/airline"))]);
const batch = (round: number): typeof posts => posts.slice(round * size, (round + 1) * size);
const unseen = posts.slice(-3000);

const rows = [["model", "MB", "CPU µs a post", "macro F1", "recall of positive"]];
function measure(name: string, model: Model): void {
  evaluate(model, unseen.slice(0, 1000));
  const before = process.cpuUsage();
  const { macroF1, perClass } = evaluate(model, unseen);
  const micros = process.cpuUsage(before).user / unseen.length;
  const megabytes = model.toBytes().length / 1e6;
  rows.push([name, megabytes.toFixed(2), micros.toFixed(0), percent(macroF1), percent(perClass.positive.recall)]);
}

let model = await train(batch(0));
for (let round = 1; round <= rounds; round++) {
  model = await train(batch(round), { model });
  if (round === 1 || round === rounds) measure(`round ${round}`, model);
}
measure("all those posts at once", await train(posts.slice(0, (rounds + 1) * size)));
const lacking = batch(rounds + 1).filter(({ label }) => label !== "positive");
measure("one more round, without positive posts", await train(lacking, { model }));
print(table(rows));
