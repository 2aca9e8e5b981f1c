import fc from "fast-check";
import { expect, test } from "vitest";
import { embeddingModel, postsOn, subjects } from "../../test/invented-embeddings.js";
import { findThemes } from "../library/library.js";
import { Random } from "../math/random.js";
import { unit } from "../math/vector.js";
import { chooseCount, kMeans, silhouette } from "./k-means.js";

const texts = subjects.flatMap((subject, at) => postsOn(subject, 40 - 2 * at));
const partition = ({ assignments }) => [
  ...new Set(texts.map((text, at) => `${text.split(" ")[1]}: ${assignments[at]}`)),
];

test("subjects are found and named, whatever the sentiment, and each post is encoded once", async () => {
  const model = embeddingModel();
  const found = await findThemes([...texts, "", "awful", "kittens"], { model });
  expect(partition(found)).toEqual(subjects.map((subject) => `${subject}: ${subject}`));
  expect(found.assignments.slice(-3)).toEqual(["other", "other", "other"]);
  expect(found.themes[0]).toMatchObject({ name: "luggage", size: 40, shares: { negative: 0.5, positive: 0.5 } });
  expect(found.themes[0].examples).toEqual(Array(3).fill(expect.stringContaining("luggage")));
  expect(texts.map((text) => model.asked.get(text))).toEqual(texts.map(() => 1));
  expect(await findThemes([...texts, "", "awful", "kittens"], { model })).toEqual(found);
});

test("a subject of which only bad is said stays a theme, and a post's many copies make none", async () => {
  const sided = [
    ...postsOn("luggage", 30, ["awful"]),
    ...postsOn("coffee", 30, ["lovely"]),
    ...Array(200).fill("RT @ann kittens"),
  ];
  const { themes } = await findThemes(sided, { model: embeddingModel(), count: 2 });
  expect(themes.map(({ name, size }) => `${name} ${size}`).sort()).toEqual(["coffee 30", "luggage 30"]);
});

test("saved themes give the same posts the same themes, and can be renamed, merged and dropped", async () => {
  const model = embeddingModel();
  const found = await findThemes(texts, { model, count: 6 });
  const from = JSON.parse(JSON.stringify(found.saved));
  expect((await findThemes(texts, { model, from })).assignments).toEqual(found.assignments);
  const [first, second, , ...rest] = from.themes;
  const themes = [{ ...first, name: "Bags" }, { ...second, name: " bags" }, ...rest];
  const edited = await findThemes(texts, { model, from: { ...from, themes } });
  expect([edited.themes[0].name, edited.themes[0].size, edited.other.size]).toEqual(["Bags", 78, 36]);
  for (const [change, message] of [
    [{ themes: [{ id: 7, name: "a" }] }, "the id 7 is unknown"],
    [{ themes: [{ id: 1, name: "" }] }, "themes[0].name"],
    [{ data: from.data.slice(0, 4000) }, "damaged"],
  ]) {
    await expect(findThemes(texts, { model, from: { ...from, ...(change as object) } })).rejects.toThrow(
      message as string,
    );
  }
  await expect(findThemes(texts, { model: embeddingModel(2), from })).rejects.toThrow("another model");
});

test("too few posts, and posts that all say one thing, get a message", async () => {
  const model = embeddingModel();
  await expect(findThemes(texts.slice(0, 9), { model })).rejects.toThrow("too few posts");
  await expect(findThemes(postsOn("luggage", 60, ["awful"]), { model })).rejects.toThrow("too alike");
  await expect(findThemes(texts, { model, count: 2.5 })).rejects.toThrow("whole number");
});

test("a subject that is always put in one of a few ways is not split by them", () => {
  const random = new Random(1);
  const points = Array.from({ length: 360 }, (_, at) => {
    const point = Float32Array.from({ length: 24 }, () => 0.01 * random.normal());
    return unit(point.with(at % 6, 1).with(6 + (at % 18), 0.6));
  });
  expect(chooseCount(points, 5, 20, 1)).toBe(6);
});

test("the silhouette is the one worked out by hand", () => {
  // Within a cluster the distance is 0.4. From the first point to the other cluster it is 1, and from the second 0.68.
  const points = [
    [1, 0, 0],
    [0.6, 0.8, 0],
    [0, 0, 1],
    [0, 0.8, 0.6],
  ].map((point) => Float32Array.from(point));
  const clusters = { centres: points.slice(0, 2), members: Int32Array.of(0, 0, 1, 1) };
  expect(silhouette(points, clusters)).toBeCloseTo((0.6 + 0.28 / 0.68) / 2, 6);
});

test("k-means finds any clusters that lie well apart", () => {
  const property = fc.property(
    fc.array(fc.integer({ min: 2, max: 20 }), { minLength: 2, maxLength: 8 }),
    fc.nat(),
    (sizes, seed) => {
      const random = new Random(seed);
      const truth = sizes.flatMap((size, cluster) => Array(size).fill(cluster));
      const points = truth.map((cluster) =>
        unit(Float32Array.from(sizes, (_, at) => Number(at === cluster) + 0.05 * random.normal())),
      );
      const { members } = kMeans(points, sizes.length, seed);
      return (
        new Set(members).size === sizes.length &&
        new Set(truth.map((cluster, at) => `${cluster} ${members[at]}`)).size === sizes.length
      );
    },
  );
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test("a language that moves its posts' embeddings makes no theme, even if all its posts are on one subject", async () => {
  const plain = embeddingModel();
  const inSpanish = ({ embedding, ...rest }) => ({ ...rest, language: "es", embedding: unit(embedding.with(20, 1)) });
  const model = {
    ...plain,
    classifyAndEmbed: async (inputs) =>
      (await plain.classifyAndEmbed(inputs)).map((each, at) => (inputs[at].endsWith("olé") ? inSpanish(each) : each)),
  };
  for (const own of [subjects.slice(0, 3), ["coffee"]]) {
    const spanish = own.flatMap((subject) => postsOn(subject, 20).map((text) => `${text} olé`));
    const { assignments } = await findThemes([...spanish, ...texts.slice(0, 114)], { model, count: 3 });
    expect(assignments.slice(0, spanish.length)).toEqual(spanish.map((text) => text.split(" ")[1]));
  }
});
