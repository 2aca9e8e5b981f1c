// Input as analysts bring it, on which a share can go wrong unseen.
import { expect, test } from "vitest";
import { clock, figures, many, negative, summary } from "../../test/invented-report.js";
import { figuresOf } from "./tables/figures.js";
import { reportSheets } from "./tables/sheets.js";
import { dateRange } from "./time/date-range.js";

const groupBy = "line";
const sharesOf = ({ groups }) => groups.map((group) => [group.name, group.count, negative(group)]);

test("empty answers are in no share", async () => {
  const blanks = ["", " ", "\u00a0\u200b", "-", "...", "N/A", "null", "NaN"].map((text) => ({ id: "1", text }));
  const all = await figures([...many(4, "bad"), ...many(3, "good"), { id: "2", text: "-_-" }, ...blanks]);
  expect([all.count, negative(all), all.leftOut.empty]).toEqual([8, 0.5, 8]);
  await expect(figures(blanks)).rejects.toThrow("every text is empty");
});

test("the given labels of rejected posts count", async () => {
  const german = many(25, "kaputt", { label: "negative", group: "Bonn" });
  const english = [...many(35, "bad", { label: "negative" }), ...many(40, "good", { label: "positive" })];
  const all = await figures([...english.map((post) => ({ ...post, group: "York" })), ...german], { groupBy });
  expect([all.basis, negative(all), all.rejected, all.measures.count]).toEqual(["given", 0.6, 0, 75]);
  expect(sharesOf(all)).toEqual([
    ["York", 75, 35 / 75],
    ["Bonn", 25, 1],
  ]);
  expect(negative(await figures(german))).toBe(1);
});

test("a sample's rejected posts stand for themselves, and in a random one for the other rejected posts", async () => {
  const labelled = [
    ...many(20, "kaputt", { label: "negative" }),
    ...["negative", "neutral", "positive"].flatMap((label, at) => many(20, ["bad", "so", "good"][at], { label })),
  ];
  const posts = [...labelled, ...many(60, "kaputt"), ...many(60, "good")];
  expect(negative(await figures(posts))).toBeCloseTo(40 / 140, 4);
  expect(negative(await figures(posts, { randomSample: true }))).toBeCloseTo(100 / 200, 9);
});

test("a group, a day or a topic that is nearly all rejected is shown, without a share", async () => {
  const bonn = [...many(47, "kaputt tram"), ...many(3, "bad tram")];
  const posts = [
    ...many(60, "good", { group: "York", time: "2026-03-02T00:00:00Z" }),
    ...bonn.map((post) => ({ ...post, group: "Bonn", time: "2026-03-03T00:00:00Z" })),
    ...many(20, "kaputt", { group: "Graz" }),
  ];
  const all = await figures(posts, { groupBy, topics: [{ name: "tram", words: ["tram"] }] });
  expect(sharesOf(all)).toEqual([
    ["York", 60, 0],
    ["Bonn", 50, null],
    ["Graz", 20, null],
  ]);
  for (const part of [all.periods[1], all.topics[0]]) expect([part.count, negative(part)]).toEqual([50, null]);
  expect(all.notes).toContain('No share for "Bonn", "Graz": the model rejected most of the posts.');
  expect(all.answers[0]).toMatch(/^The 63 posts with a label/);
});

test("twenty people who gave one answer are twenty answers, in each file and each group", async () => {
  const answers = (text, fields) =>
    Array.from({ length: 20 }, (_, at) => ({ id: String(at + 1), hasOwnId: true, text, ...fields }));
  const files = ["north.csv", "south.csv"].flatMap((file) => answers("Very good", { file }));
  expect((await figures(files, { dedupe: true })).count).toBe(40);
  expect((await figures([...files, ...files])).count).toBe(40);
  const stock = ["North", "South"].flatMap((group) => answers("I am very happy with the good service", { group }));
  expect((await figures(stock, { groupBy })).groups.map(({ count }) => count)).toEqual([20, 20]);
  expect((await figures(stock, { groupBy, dedupe: true })).groups).toHaveLength(2);
  const tweet = { id: "570306133677760513", hasOwnId: true, text: "good" };
  expect((await figures(["a", "b"].map((file) => ({ ...tweet, file, record: [file] })))).count).toBe(1);
});

test.each([true, false])("a post on both sides of a comparison counts on one (with ids: %s)", async (hasOwnId) => {
  const [old, both, fresh] = ["good", "bad", "bad"].map((word) =>
    many(30, `a ${word} day on the night tram`, { hasOwnId }),
  );
  const compared = (posts, before, more = {}) =>
    figures(posts, { against: { source: "old.csv", batches: [before] }, ...more });
  const { against, changes } = await compared([...both, ...fresh], [...old, ...both]);
  expect([against, changes[0].before, changes[0].now]).toEqual([
    { name: "old.csv", count: 30, shared: 30 },
    { count: 0, total: 30 },
    { count: 60, total: 60 },
  ]);
  expect((await compared([...old, ...fresh], old)).notes[0]).toContain("every post of old.csv is among these too");
  const [early, late] = [old, fresh].map((posts, at) =>
    posts.map((post) => ({ ...post, time: `2026-03-0${at + 1}T00:00:00Z` })),
  );
  const range = dateRange({ since: "2026-03-02" }, clock);
  expect((await compared([...early, ...late], early, { range })).against.count).toBe(30);
});

test("a stock answer in both weeks is not one post", async () => {
  const week = () => ["Very good", "I am very happy with the good service"].flatMap((text) => Array(9).fill({ text }));
  expect((await figures(week(), { against: { source: "old", batches: [week()] } })).against.count).toBe(18);
});

test("a group that has vanished is a change, however small it was", async () => {
  const before = Object.entries({ North: 100, South: 60, West: 3 }).flatMap(([group, n]) => many(n, "good", { group }));
  const against = { source: "old", batches: [before] };
  const { changes } = await figures(many(100, "good", { group: "North" }), { groupBy, against });
  expect(changes.filter(({ group, now }) => group && now.count === 0)).toMatchObject([
    { group: "South", before: { count: 60 }, isClear: true },
    { group: "West", before: { count: 3 }, isClear: false },
  ]);
});

test("the workbook and the JSON have the page's word counts, scaled from the sample to all posts", async () => {
  const link = ` https://example.com/${"x".repeat(20_000)}`;
  const posts = [...many(300, "bad tunnel"), ...many(300, "good view")];
  const data = await summary(posts.map((post) => ({ ...post, text: post.text + link })));
  const [term] = data.focusTerms[0].words;
  expect(data.sampled).toBeLessThan(310);
  expect(Math.abs(term.count - 300)).toBeLessThan(50);
  const { columns, rows } = reportSheets(data).at(-1);
  expect([columns[3].name, rows[0].slice(2)]).toEqual([expect.stringContaining("estimated"), [term.text, term.count]]);
  expect(figuresOf(data).words[0].words[0]).toEqual(term);
});

test("where the page's card names no group, nor do the findings", async () => {
  const group = (name, bad) => [...many(bad, "bad", { group: name }), ...many(100 - bad, "good", { group: name })];
  const { answers } = await figures([...group("North", 60), ...group("South", 55)], { groupBy });
  expect(answers[1]).toBe("Fares worst: no clear difference. North leads with 60%, but that could be chance.");
});

test("the spellings of one name are one group", async () => {
  const names = ["Zürich HB", "Zürich HB".normalize("NFD"), "ZÜRICH\u00a0HB", "Zürich  HB\u200b"];
  const posts = names.flatMap((group) => many(1, "bad", { group }));
  expect(sharesOf(await figures(posts, { groupBy }))).toEqual([["Zürich HB", 4, 1]]);
});
