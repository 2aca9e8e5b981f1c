import fc from "fast-check";
import { expect, test } from "vitest";
import { decodePlainData, encodePlainData } from "./plain-data.js";

const stamp = { format: "sample", version: 2 };
const roundTrip = (data) => decodePlainData(encodePlainData(data, stamp), stamp).data;

test("JSON and typed arrays come back as they went in", () => {
  const tensor = fc.oneof(fc.float32Array(), fc.float64Array(), fc.int8Array(), fc.uint16Array(), fc.int32Array());
  const json = fc.jsonValue({ stringUnit: "binary" }).map((value) => JSON.parse(JSON.stringify(value)));
  fc.assert(
    fc.property(fc.array(fc.oneof(tensor, json)), (data) => {
      expect(roundTrip(data)).toEqual(data);
    }),
    { seed: 1 },
  );
});

test("so do long strings, lone surrogates, infinities and a key named __proto__", () => {
  const data = [`\ufeff${"é".repeat(5000)}`, "\ud800".repeat(5000), -Infinity, JSON.parse('{"__proto__":{"a":1}}')];
  expect(roundTrip(data)).toEqual(data);
  expect(Object.keys(roundTrip(data)[3])).toEqual(["__proto__"]);
});

test("an object that is reached twice is stored once", () => {
  const shared = { table: new Float32Array(1000) };
  const { first, second } = roundTrip({ first: shared, second: [shared] });
  expect(second[0]).toBe(first);
  expect(encodePlainData([shared, shared], stamp).length).toBeLessThan(5000);
});

test("the layout is that of safetensors: a length, a header, and tensors without gaps", () => {
  const data = { layers: [{ shape: [3, 1], values: Int8Array.of(1, 2, 3) }], bias: Float64Array.of(0.5) };
  const bytes = Buffer.from(encodePlainData(data, stamp, { architecture: "two tensors" }));
  const end = 8 + Number(bytes.readBigUInt64LE(0));
  expect(JSON.parse(bytes.toString("utf8", 8, end))).toMatchObject({
    __metadata__: { architecture: "two tensors" },
    "layers.0": { dtype: "I8", shape: [3, 1], data_offsets: [8, 11] },
    bias: { dtype: "F64", shape: [1], data_offsets: [0, 8] },
  });
  expect([bytes.readDoubleLE(end), bytes.length - end]).toEqual([0.5, 11]);
});

test("tensors are read in place, and copied only where the bytes are not aligned", () => {
  const bytes = encodePlainData([Float32Array.of(1, 2)], stamp);
  expect(decodePlainData(bytes, stamp).data[0].buffer).toBe(bytes.buffer);
  expect(decodePlainData(Uint8Array.of(0, ...bytes).subarray(1), stamp).data).toEqual([Float32Array.of(1, 2)]);
});

test("a change to any byte, or a cut at any place, is noticed", () => {
  const bytes = encodePlainData({ weights: Float32Array.of(1, 2) }, stamp);
  for (let place = 0; place < bytes.length; place++) {
    expect(() => decodePlainData(bytes.with(place, bytes[place] ^ 1), stamp), `byte ${place}`).toThrow(
      /damaged|not a sample/,
    );
    expect(() => decodePlainData(bytes.slice(0, place), stamp)).toThrow(/damaged|not a sample/);
  }
});

test("a newer version says to upgrade, and an older one is read", () => {
  expect(() => decodePlainData(encodePlainData(1, { ...stamp, version: 3 }), stamp)).toThrow("Upgrade");
  expect(decodePlainData(encodePlainData(1, { ...stamp, version: 1 }), stamp)).toEqual({ version: 1, data: 1 });
});
