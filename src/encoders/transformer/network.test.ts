import fc from "fast-check";
import { expect, test } from "vitest";
import { Random } from "../../math/random.js";
import { Arena } from "../../wasm.js";
import { quickestBinary } from "./kernels.js";
import { Network } from "./network.js";
import { binary as plain } from "./plain.generated.js";
import { quantiseDense } from "./quantise.js";
import { attended, gelu, tinyTransformer } from "./tiny.fixture.js";

const { data, statesOf } = tinyTransformer();
const windows = fc.array(fc.array(fc.nat(data.pieceScores.length - 1), { minLength: 1, maxLength: 24, size: "max" }), {
  maxLength: 40,
  size: "max",
});

function run(network, all) {
  const results = [];
  network.run(all, (index, states) => (results[index] = states.slice()));
  return results;
}

test("GELU is exact to a millionth, however large its input", () => {
  const arena = new Arena(quickestBinary());
  const inputs = Float32Array.of(...Array.from({ length: 396 }, (_, i) => i / 20 - 10), -1e30, -1e4, 1e4, 1e30);
  const at = arena.store(inputs);
  arena.exports.gelu(at, inputs.length);
  for (const [i, x] of inputs.entries()) expect(arena.floats[at + i]).toBeCloseTo(gelu(x), 5);
});

test.each([1, 2, 3, 4, 5, 11])("attention among %i rows is the softmax of their scaled products", (count) => {
  const [arena, random] = [new Arena(quickestBinary()), new Random(count)];
  const rows = Array.from({ length: count }, () => Array.from({ length: 384 }, () => 6 * random.uniform() - 3));
  const [source, target, scratch] = [
    arena.store(Float32Array.from(rows.flat())),
    arena.allocate(count * 128),
    arena.allocate(32),
  ];
  arena.exports.attend(target, source, count, 128, scratch);
  for (const [i, value] of attended(rows).flat().entries()) expect(arena.floats[target + i]).toBeCloseTo(value, 4);
});

test("weights that all pull one way still sum within 16 bits", () => {
  // Turned, a row with one weight becomes a row of equal ones.
  const { weights } = quantiseDense(
    Float32Array.from({ length: 128 }, (_, i) => (i === 0 ? -1 : 0)),
    Float32Array.of(0),
  );
  expect([...new Set(weights.values)]).toEqual([
    expect.toSatisfy((weight) => weight < -60 && 4 * 127 * weight >= -(2 ** 15)),
  ]);
});

test("the states are within 3% of those of the same network in doubles", () => {
  const all = [[0, 2], [0, 9, 40, 7, 2], Array.from({ length: 24 }, (_, i) => i + 3)];
  for (const [index, states] of run(new Network(data), all).entries()) {
    const exact = statesOf(all[index]).flat();
    expect(Math.hypot(...exact.map((value, i) => value - states[i])) / Math.hypot(...exact)).toBeLessThan(0.03);
  }
});

test("a window's states are the same bits alone with plain SIMD, and among others with the engine's quickest", () => {
  const [quickest, slowest] = [new Network(data), new Network(data, plain)];
  const bits = (results) => Buffer.concat(results.map(({ buffer }) => Buffer.from(buffer)));
  fc.assert(
    fc.property(windows, (all) => bits(run(quickest, all)).equals(bits(all.flatMap((ids) => run(slowest, [ids]))))),
    { seed: 1, numRuns: 8 },
  );
});
