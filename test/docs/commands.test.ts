import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { commandReference, referenceFile } from "../../scripts/command-reference.js";

test("the reference of the commands is what their help says", async () => {
  expect(readFileSync(referenceFile, "utf8"), "Run: npx tsx scripts/command-reference.ts").toBe(
    await commandReference(),
  );
});
