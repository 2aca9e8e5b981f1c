import { expect, test } from "vitest";
import { noisyTickets } from "../../test/noisy-tickets.js";
import { train } from "../index.js";
import { readAllPosts } from "../io/read.js";

test("a student gives the weighted mean of its teachers' scores, and not the labels", async () => {
  const posts = noisyTickets(200, 1);
  const teacher = (C) => ({
    features: [{ type: "words" }],
    classWeights: "balanced",
    learner: { type: "logistic", C },
  });
  const [timid, bold] = [await train(posts, { config: teacher(0.001) }), await train(posts, { config: teacher(0.05) })];
  const unweighted = (C) => ({ ...teacher(C), classWeights: "none" });
  const teachers = [{ configuration: unweighted(0.001), weight: 3 }, { configuration: unweighted(0.05) }];
  const student = await train(posts, { config: { ...unweighted(100), distil: { teachers, variations: 500 } } });
  for (const { text } of posts.slice(0, 30)) {
    const [first, second] = [timid, bold].map((model) => model.classify(text).scores.complaint);
    expect(Math.abs(student.classify(text).scores.complaint - (3 * first + second) / 4)).toBeLessThan(0.03);
  }
});

test("a learner of ordered labels can be the student too", async () => {
  const features = [{ type: "words" }];
  const distil = { teachers: [{ configuration: { features, learner: { type: "logistic", C: 100 } } }], variations: 50 };
  const posts = await readAllPosts("examples/posts.csv", { labels: "gold" });
  const student = await train(posts, { config: { features, learner: { type: "ordinal", C: 100 }, distil } });
  expect(posts.filter(({ text, label }) => student.classify(text).label === label).length).toBeGreaterThan(9);
});
