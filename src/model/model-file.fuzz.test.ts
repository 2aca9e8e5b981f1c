import fc from "fast-check";
import { expect, test } from "vitest";
import { fuzzSettings } from "../../test/fuzz-settings.js";
import { noisyTickets } from "../../test/noisy-tickets.js";
import { namedConfigurations } from "../config/named-configurations.js";
import { resolveConfiguration } from "../config/resolve-configuration.js";
import { load, SenttwiError, train } from "../index.js";
import { encodePlainData } from "../storage/plain-data.js";
import { Model } from "./model.js";
import { encodeModel, modelStamp } from "./model-file.js";

const posts = noisyTickets(40, 1);
const learners = [
  { type: "logistic" },
  { type: "adaboost", estimators: 3 },
  { type: "factorization-machine", iterations: 3, decision: "one-versus-rest" },
];
const members = learners.map((learner) => ({ features: [{ type: "words", maxFeatures: 8 }], learner }));
const data = Model.dataOf(await train(posts, { config: { ensemble: { members } }, jobs: 1 }));
const bytes = encodeModel(data);

function clearError(error) {
  expect(error).toBeInstanceOf(SenttwiError);
}

/** A copy with one value replaced. The steps choose a key at each level. */
function mutate(node, [step, ...rest], value) {
  const keys = typeof node === "object" && node !== null ? Object.keys(node) : [];
  if (step === undefined || keys.length === 0) return value;
  const key = keys[step % keys.length];
  const copy = typeof node.slice === "function" ? node.slice() : { ...node };
  copy[key] = ArrayBuffer.isView(node) && typeof value !== "number" ? -1 : mutate(node[key], rest, value);
  return copy;
}
const steps = fc.array(fc.nat(1000), { minLength: 1, maxLength: 9, size: "max" });
const values = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.integer({ min: -3, max: 40 }));

test("a model file with bytes changed or cut off is refused", async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.nat(bytes.length - 1),
      fc.integer({ min: 1, max: 255 }),
      fc.boolean(),
      async (place, change, cut) => {
        await expect(load(cut ? bytes.slice(0, place) : bytes.with(place, bytes[place] ^ change))).rejects.toThrow(
          SenttwiError,
        );
      },
    ),
    fuzzSettings,
  );
});

test("a whole file with wrong contents loads or is refused, and never hangs", async () => {
  await fc.assert(
    fc.asyncProperty(steps, values, async (path, value) => {
      await load(encodePlainData(mutate(data, path, value), modelStamp)).then(
        (model) => expect(model.labels).toContain(model.classify("a first post").label),
        clearError,
      );
    }),
    fuzzSettings,
  );
});

test("a changed configuration is accepted as it stands, or refused", () => {
  const named = fc.constantFrom(...namedConfigurations.values());
  const path = fc.array(
    fc.constantFrom("features", "learner", "ensemble", "members", "type", "0", "7", "", "__proto__", "C"),
    { maxLength: 4 },
  );
  fc.assert(
    fc.property(named, steps, values, fc.option(path), (document, where, value, keys) => {
      let configuration;
      try {
        configuration = keys
          ? resolveConfiguration(document, { [keys.join(".")]: value })
          : resolveConfiguration(mutate(document, where, value));
      } catch (error) {
        return clearError(error);
      }
      expect(resolveConfiguration(configuration)).toEqual(configuration);
    }),
    fuzzSettings,
  );
});
