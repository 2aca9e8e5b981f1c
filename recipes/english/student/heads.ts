// The heads of a trained student. Its own head has learnt mostly from whole posts and from the teacher.
import type { RecurrentData } from "../../../src/encoders/recurrent/data.js";
import { FoldedGru } from "../../../src/encoders/recurrent/runtime/folded-gru.js";
import { applyHead, foldOutputs, type Head, type Heads, linearHead } from "../../../src/heads/head.js";
import type { LinearModel } from "../../../src/learners/linear.js";
import { logistic } from "../../../src/learners/logistic.js";
import { sparseFromRows } from "../../../src/math/sparse.js";
import { argMax, sum } from "../../../src/math/vector.js";
import { quietWork } from "../../../src/work.js";
import type { Example } from "../../texts/example.js";
import { balanced, type Gold } from "../../texts/gold.js";

/** A head for targets, fitted on people's labels. A corpus weighs as the root of its size. */
function targetHead(gru: FoldedGru, corpora: readonly Gold[]): Head {
  const rows = corpora.flatMap(({ training }) => {
    const own = balanced(training).flatMap(({ text, targets = [] }) => targets.map((target) => ({ text, target })));
    return own.map((row) => ({ ...row, weight: (100 * sum(row.target.scores)) / Math.sqrt(own.length) }));
  });
  const encoded = gru.encode(
    rows.map(({ text }) => text),
    { mentions: rows.map(({ target }) => [target]) },
  );
  const data = {
    rows: sparseFromRows(encoded.map(({ vector }) => vector)),
    labels: Int32Array.from(rows, ({ target }) => argMax(target.scores)),
    weights: Float64Array.from(rows, ({ weight }) => weight),
    classCount: 3,
  };
  const { weights, bias } = logistic.fit(data, logistic.options.parse({}), quietWork(1)) as LinearModel;
  const byOutput = new Float32Array(weights.length).map(
    (_, at) => weights[(at % gru.width) * 3 + Math.floor(at / gru.width)],
  );
  return linearHead(byOutput, Float32Array.from(bias));
}

/** Mean recalls that are closer than this cannot be told apart on the held-out posts. */
const noise = 0.003;

/** The head with its bias for "neutral" in the middle of the range where the mean recall on held-out posts is best. */
function calibrated(head: Head, gru: FoldedGru, corpora: readonly Gold[]): Head {
  const sets = corpora
    .map(({ heldOut }) => heldOut.filter((example): example is Required<Example> => example.scores !== undefined))
    .filter((examples) => examples.length > 0)
    .map((examples) => ({ examples: balanced(examples), encoded: gru.encode(examples.map(({ text }) => text)) }));
  const found = new Float64Array(3);
  const recallOf = (moved: Head): number =>
    sum(
      sets.flatMap(({ examples, encoded }) =>
        examples.map(({ scores = [] }, row) => {
          foldOutputs(moved, applyHead(moved, encoded[row].vector), found);
          return scores[argMax(found)] / examples.length;
        }),
      ),
    );
  const candidates = [-0.5, -0.4, -0.3, -0.2, -0.1, 0, 0.1, 0.2].map((step) => ({
    ...head,
    bias: head.bias.map((value, point) => value + (point === 2 ? step : 0)),
  }));
  const recalls = candidates.map((candidate) => recallOf(candidate) / sets.length);
  const best = candidates.filter((_, at) => recalls[at] >= Math.max(...recalls) - noise);
  return best[best.length >> 1];
}

export function studentHeads(encoder: RecurrentData, head: Head, corpora: readonly Gold[]): Heads {
  const gru = new FoldedGru(encoder);
  return { sentiment: calibrated(head, gru, corpora), target: targetHead(gru, corpora) };
}
