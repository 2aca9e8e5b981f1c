import { statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ranking } from "../../src/report/findings.js";
import { scratchFolder, senttwi } from "../command.js";
import { reportData } from "../report-data.js";

test("the airline report agrees with the corpus's own labels on who fares worst, when and over what", () => {
  const out = join(scratchFolder(), "report.html");
  const airline = join(process.env.SENTTWI_RESOURCES, "corpora/airline.csv");
  expect(senttwi(["report", airline, "--group-by", "airline", "--out", out]).status).toBe(0);
  const { all, check, focuses, grouping, posts, timeline } = reportData(out);
  expect(statSync(out).size).toBeLessThan(5e6);
  expect(posts).toHaveLength(14_640);
  expect(Object.values(check.measures.perClass).map(({ support }) => support)).toEqual([9178, 3099, 2363]);

  // By those labels, US Airways has the highest share of negative tweets, and 22 February is the worst day.
  const [negative] = focuses;
  const order = ranking(
    grouping.groups.map(({ counts }) => counts),
    negative,
  ).map(({ index }) => index);
  expect(grouping.groups[order[0]].name).toBe("US Airways");
  expect(timeline.starts[ranking(all.byPeriod, negative)[0].index]).toBe(Date.UTC(2015, 1, 22));
  expect(negative.groupTerms[order[0]].map(({ text }) => text).join()).toMatch(/hold|customer service/);
});
