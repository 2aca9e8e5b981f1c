import { expect, test } from "vitest";
import { clock, figures, many, negative } from "../../test/invented-report.js";
import { arrangeLabels } from "./scale.js";
import { dateRange } from "./time/date-range.js";
import { definitionsIn, parseTopics } from "./topics.js";

test("rejected posts are counted, and are in no share", async () => {
  const posts = [...many(3, "bad"), ...many(1, "good"), ...many(6, "bad kaputt")];
  const time = "2026-03-02T00:00:00Z";
  const all = await figures(
    posts.map((post) => ({ ...post, group: "a", time })),
    { groupBy: "line" },
  );
  for (const part of [all, all.groups[0], all.periods[0]]) {
    expect([part.count, part.rejected, negative(part)]).toEqual([10, 6, 0.75]);
  }
  await expect(figures(many(2, "kaputt"))).rejects.toThrow("the model rejected every post");
});

test("an id counts once, but not if it is another post's, or a row number", async () => {
  const posts = many(5, "bad news from the night tram");
  const others = posts.map(({ id }) => ({ id, hasOwnId: true, text: "good" }));
  expect(await figures([...posts, ...posts, ...others])).toMatchObject({ count: 10, leftOut: { repeatedIds: 5 } });
  const rows = [...posts, ...posts].map(({ text }) => ({ id: "1", text }));
  expect(await figures(rows)).toMatchObject({ count: 10, noise: { copies: 5 } });
  expect(await figures(rows, { dedupe: true })).toMatchObject({ count: 5, leftOut: { repeats: 5 } });
});

test("each topic has its own label in a post, and its own worst group", async () => {
  const posts = [
    ...many(30, "bad bag, good crew", { group: "North" }),
    ...many(30, "good luggage, bad crew", { group: "South" }),
    ...many(5, "bad bags in the baggage hall", { group: "South" }),
  ];
  const topics = parseTopics(["bags=bag,luggage", "crew", "wifi"].map((text) => ({ text })));
  const [bags, crew, wifi] = (
    await figures(posts, { groupBy: "line", topics, nearWords: () => () => ["trunk", "baggage"] })
  ).topics;
  expect(bags).toMatchObject({ count: 60, highest: { name: "North", isClear: true } });
  expect(bags.groups.map((group) => [group.name, group.count, negative(group)])).toEqual([
    ["South", 30, 0],
    ["North", 30, 1],
  ]);
  expect(bags.related.map(({ text }) => text)).toEqual(["bags", "baggage"]);
  expect([crew.highest.name, wifi.count, wifi.highest]).toEqual(["South", 0, null]);
});

test("a post that leaves one brand for another counts against the one and for the other", async () => {
  const targets = ["north", "south", "west"].map((name) => ({ name, words: [name] }));
  const { count, groups, highest } = await figures([...many(20, "bad north, good south"), ...many(4, "good")], {
    targets,
  });
  expect(groups.map((group) => [group.name, group.count, negative(group)])).toEqual([
    ["north", 20, 1],
    ["south", 20, 0],
    ["west", 0, null],
  ]);
  expect([count, highest.name]).toEqual([24, "north"]);
});

test("with a column of targets, one text counts once for each that it names", async () => {
  const post = { id: "1", hasOwnId: true, text: "bad north, good south" };
  const posts = ["north", "south", "west", ""].map((target) => ({ ...post, target, group: target }));
  const all = await figures(posts, { targetColumn: "brand", dedupe: true });
  expect([all.count, negative(all), all.leftOut.withoutTarget]).toEqual([2, 0.5, 2]);
});

test("what moved since a date is found, and what stayed is not", async () => {
  const week = (day, strikes) =>
    [
      ...many(strikes, "bad crew on strike", { group: "North" }),
      ...many(100 - strikes, "good crew on board", { group: "North" }),
      ...many(50, "bad bag", { group: "South" }),
      ...many(50, "good bag", { group: "South" }),
    ].map((post) => ({ ...post, time: `2026-03-${day}T12:00:00Z` }));
  const topics = parseTopics(["crew", "bag"].map((text) => ({ text })));
  const options = { groupBy: "line", topics };
  const range = dateRange({ since: "2026-03-09", until: "2026-03-09" }, clock);
  const since = await figures([...week("02", 5), ...week("09", 60), ...week("10", 0)], { ...options, range });
  const against = await figures(week("09", 60), { ...options, against: { source: "old", batches: [week("02", 5)] } });
  for (const { count, changes } of [since, against]) {
    expect([count, changes[0]]).toMatchObject([200, { before: { count: 55 }, now: { count: 110 }, isClear: true }]);
    const moved = (kind) => [...new Set(changes.flatMap((change) => change[kind] ?? []))];
    expect([moved("group"), moved("topic")]).toEqual([["North"], ["crew"]]);
    expect(moved("word")).toEqual(expect.arrayContaining(["strike", "board"]));
    expect(moved("word")).not.toContain("bag");
  }
});

test("a random sample corrects each group by its own labelled posts", async () => {
  const [north, south] = ["North", "South"].map((group) => many(1000, "so so", { group }));
  const posts = [
    ...north.slice(0, 95).map(({ id, text }) => ({ id, text, label: "negative" })),
    ...south.slice(0, 95).map(({ id, text }) => ({ id, text, label: "neutral" })),
  ];
  const all = await figures([...north, ...south], { groupBy: "line", labelled: { source: "", posts, isRandom: true } });
  expect([all.basis, negative(all), all.predicted.negative.share]).toEqual(["corrected", 0.5, 0]);
  // Of North's other 905 posts, (95 + 2 × 0.5) / 97 are taken for negative.
  expect(negative(all.groups[0])).toBeCloseTo((95 + (905 * 96) / 97) / 1000, 9);
  expect(all.groups[0].shares.negative.low).toBeGreaterThan(all.groups[1].shares.negative.high);
});

test.each([
  ["negative neutral positive", "negative:-1 neutral:0 positive:1"],
  ["NEGATIVE POSITIVE", "NEGATIVE:-1 POSITIVE:1"],
  ["0 1", "1: 0:"],
  ["1 2 3 4 5", "low (1, 2): 3: high (4, 5): 1: 2: 4: 5:"],
  ["-2 -1 0 1 2", "negative (-2, -1):-1 0:0 positive (1, 2):1 -2:-1 -1:-1 1:1 2:1"],
  ["mixed negative positive", "negative:-1 positive:1 mixed:"],
  ["a b c d e f g h i j", "j: i: h: g: f: e: d: c: b: a:"],
])("the labels %s can be looked at as %s", (names, expected) => {
  const labels = names.split(" ");
  const { focuses } = arrangeLabels(labels, [...labels.keys()]);
  expect(focuses.map(({ name, polarity = "" }) => `${name}:${polarity}`).join(" ")).toBe(expected);
});

test.each([
  ["bags=bag,lost luggage"],
  [" bags = bag , lost  luggage ,"],
  ["# Our topics", "", "bags: bag; lost luggage"],
  ["Topics of March", "Topic,Words", "bags=bag", "BAGS=lost luggage", ",,"],
])("topics may be typed as %j, and so on", (...lines) => {
  expect(parseTopics(definitionsIn(lines.map((text) => ({ text }))))).toEqual([
    { name: "bags", words: ["bag", "lost luggage"] },
  ]);
});

test("in a table's row, the name is a word too", () => {
  expect(parseTopics([{ text: 'bags,"bag, luggage",,' }])).toEqual([
    { name: "bags", words: ["bags", "bag", "luggage"] },
  ]);
});
