import { expect, test, vi } from "vitest";
import { load, train } from "../src/index.js";

// Every learner, every extractor and the configuration have a schema, so none of them can load without zod.
vi.mock("zod", () => Promise.reject(new Error("training code was loaded")));
vi.mock("../src/math/lbfgs.js", () => Promise.reject(new Error("training code was loaded")));

test("running the bundled model loads no training code", async () => {
  const model = await load(undefined, { words: { zorblat: "positive" } });
  expect(model.explain("I love it, so zorblat").label).toBe("positive");
  await expect(train([])).rejects.toMatchObject({ cause: { message: "training code was loaded" } });
});
