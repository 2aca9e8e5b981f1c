import { expect, test } from "vitest";
import { resolveConfiguration } from "../../config/resolve-configuration.js";
import { paperMembers } from "./iip.js";
import { memberSets } from "./iip-results.js";

test("the uni-bi-cl members of the tables are those of the configuration iip, with their rare terms", () => {
  const members = paperMembers().filter(({ space }) => memberSets["uni-bi-cl"].includes(space));
  const withRareTerms = resolveConfiguration("iip").ensemble.members.map((member) =>
    resolveConfiguration(member, { "features.0.minDf": 1, "features.0.keepRareTerms": true }),
  );
  expect(members.map(({ configuration }) => configuration)).toEqual(withRareTerms);
  expect(members.map(({ paper }) => paper)).toEqual([54.5, 55.5, 40.7, 52.0, 54.4, 57.6]);
});
