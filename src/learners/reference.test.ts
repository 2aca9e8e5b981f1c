import { expect, test } from "vitest";
import { sparseFromRows } from "../math/sparse.js";
import { fit, scoresOf, tableOf } from "./planted.fixture.js";
import fixture from "./reference.fixture.json" with { type: "json" };

// scripts/learner-fixture.py makes the fixture. A table's rows past the labelled ones are only scored.

test.each(fixture.cases)("$learner agrees with scikit-learn, weights $weighting", async (reference) => {
  const { learner, table, weighting, scores } = reference;
  const rows = fixture.tables[table];
  const data = tableOf(rows.slice(0, fixture.labels.length), fixture.labels, fixture.weightings[weighting]);
  const unseen = { ...data, rows: sparseFromRows(rows.slice(fixture.labels.length)) };
  async function expectAgreement(options, digits) {
    expect(scoresOf(learner, await fit({ ...learner, ...options }, data), unseen)).toEqual(
      scores.map((row) => row.map((score) => expect.closeTo(score, digits))),
    );
  }
  if (learner.type !== "logistic") return expectAgreement({}, 5);
  // It has the same optimum, and by default stops a little short of it.
  await expectAgreement({ tolerance: 1e-8 }, 5);
  await expectAgreement({}, 2);
});
