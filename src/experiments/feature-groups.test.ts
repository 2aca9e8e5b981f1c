import { expect, test } from "vitest";
import { resolveConfiguration } from "../config/resolve-configuration.js";
import { featureGroups, without } from "./feature-groups.js";
import { cellsBeside } from "./replicate/senttwi-ablation.js";
import { thesisResults } from "./replicate/senttwi-results.js";

test.each(thesisResults)("$configuration has the twelve groups of table 5.9", (paper) => {
  const configuration = resolveConfiguration(paper.configuration);
  const groups = featureGroups(configuration);
  expect(groups.map((group) => 11 - without(configuration, group).features.length)).toEqual([
    1, 1, 1, 1, 7, 1, 1, 1, 1, 1, 1, 1,
  ]);
  const rows = ["all", ...groups.map(({ name }) => name), "baseline"].map((name) => ({ name, accuracy: 0, f1PN: 0 }));
  const cells = cellsBeside(paper, { rows });
  expect(cells).toHaveLength(28);
  // The mean of three runs is close to the one run of table 5.2.
  expect(Math.abs(cells[0].paper - paper.accuracy) + Math.abs(cells[1].paper - paper.f1PN)).toBeLessThan(0.002);
});

test("an ensemble loses a group in every member, and a member that has nothing left, with its weight", () => {
  const member = (...features) => ({ features, learner: { type: "logistic" } });
  const members = [member({ type: "words" }), member({ type: "words", ngrams: [2, 2] }, { type: "punctuation" })];
  const configuration = resolveConfiguration({ ensemble: { weights: [1, 2], members } });
  const groups = featureGroups(configuration);
  expect(groups.map(({ name }) => name)).toEqual(["words", "words 1", "words 2", "punctuation"]);
  expect(without(configuration, groups[0]).ensemble).toMatchObject({
    weights: [2],
    members: [{ features: [{ type: "punctuation" }] }],
  });
});
