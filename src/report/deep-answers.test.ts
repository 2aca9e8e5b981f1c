// What the deep model adds to a report, with an invented model in its place.
import { expect, test } from "vitest";
import { embeddingModel, postsOn } from "../../test/invented-embeddings.js";
import { clock, figures, many, negative, model as plain, summary } from "../../test/invented-report.js";
import { ModelPair } from "../model/fallback.js";
import { reportSheets } from "./tables/sheets.js";
import { dateRange } from "./time/date-range.js";
import { parseTopics } from "./topics.js";

/** "!" is urgent, and the more the more so. */
const deep = () =>
  embeddingModel(0, (text) => {
    const has = (word) => Number(text.includes(word));
    const urgent = 1 - 0.6 ** (text.split("!").length - 1);
    return {
      emotions: { anger: has("awful luggage"), joy: has("lovely") },
      signals: { complaint: has("awful"), request: 0, urgent, promotional: has("sale") },
      language: has("der") ? "de" : "en",
    };
  });

const on = (texts, group, day) =>
  texts.map((text, at) => ({ id: `${group}${at}`, text, group, time: `2026-03-0${day}T00:00:00Z` }));
const posts = [
  ...on(postsOn("luggage", 40, ["awful"]), "North", 2),
  ...on(postsOn("luggage", 20, ["lovely"]), "South", 3),
  ...on(postsOn("coffee", 40, ["lovely"]), "South", 3),
];
const groupBy = "line";
const withThemes = (model, some, count = 2) => ({
  model,
  groupBy,
  quotes: true,
  preview: [[some]],
  themes: { embedder: model, count },
});
const named = (parts, field) => Object.fromEntries(parts.map((part) => [part.name, part[field]]));

test("a theme has its volume, shares, groups, periods and posts, and each post is encoded once", async () => {
  const [model, steps] = [deep(), []];
  const progress = (_stage, done, total) => steps.push([done, total]);
  const { themes, emotions, summary } = await figures(posts, { ...withThemes(model, posts), progress });
  expect(named(themes, "count")).toEqual({ luggage: 60, coffee: 40, other: 0 });
  const [luggage] = themes;
  expect([negative(luggage), luggage.highest.name, luggage.examples.length]).toEqual([40 / 60, "North", 3]);
  expect([named(luggage.groups, "count"), luggage.periods.map(negative)]).toEqual([{ North: 40, South: 20 }, [1, 0]]);
  expect(parseTopics([{ text: /^--topic "(.*)"$/.exec(luggage.topic)[1] }])).toEqual([
    { name: "luggage", words: ["luggage"] },
  ]);
  expect(posts.map(({ text }) => model.asked.get(text))).toEqual(posts.map(() => 1));
  expect(steps.at(-1)).toEqual([100, 100]);

  const [anger] = emotions;
  expect([
    anger.share,
    named(anger.groups, "share"),
    named(anger.themes, "count"),
    anger.periods.map(({ share }) => share),
  ]).toEqual([0.4, { North: 1, South: 0 }, { luggage: 40, coffee: 0, other: 0 }, [1, 0]]);
  expect(summary).toEqual([
    "Of 100 posts, 40% are negative and 60% positive; the commonest emotion is joy, in 60%.",
    "They talk most about “luggage” (60%) and “coffee” (40%); “luggage” is the most negative, at 67%.",
    "The share of negative posts peaked at 100% (Mon 2 Mar), against the usual 40%.",
  ]);
});

test("a theme that only the earlier posts have is found, and is a change", async () => {
  const all = [
    ...posts,
    ...on(postsOn("parking", 50), "North", 1),
    ...on(postsOn("coffee", 50, ["awful"]), "North", 1),
  ];
  const range = dateRange({ since: "2026-03-02" }, clock);
  const { changes, summary } = await figures(all, { ...withThemes(deep(), all, 3), range });
  expect(changes).toContainEqual(
    expect.objectContaining({ theme: "parking", before: { count: 50, total: 100 }, now: { count: 0, total: 100 } }),
  );
  expect(changes).toContainEqual(expect.objectContaining({ emotion: "anger", now: { count: 40, total: 100 } }));
  expect(summary[2]).toMatch(
    /^Compared with the posts before 2026-03-02, the share of negative posts fell from 75% to 40%; /,
  );
});

test("urgent complaints need an answer, the most urgent first, and promotions are counted or left out", async () => {
  const texts = ["awful!!", "lovely!!!", "awful!!!!", "awful!", "awful sale!!!!!", "awful!!"];
  const some = on(texts, "North", 2);
  const all = await figures(some, { model: deep(), quotes: true });
  expect(all.needsAnswer.map(({ id }) => id)).toEqual(["North2", "North0", "North5"]);
  expect(all.notes).toEqual(["Promotional posts: 1; --without promotional leaves them out."]);
  const without = await figures(some, { model: deep(), without: ["promotional"] });
  expect([without.count, without.leftOut.unwanted, negative(without)]).toEqual([5, 1, 0.8]);
});

test("the workbook has it all, and with --posts 0 no post is quoted", async () => {
  const some = [...posts, ...on(["awful luggage!!!", "der coffee", "der lovely coffee"], "North", 2)];
  const sheets = reportSheets(await summary(some, withThemes(deep(), some)));
  const rowsOf = (name) => sheets.find((sheet) => sheet.name === name).rows;
  expect(rowsOf("Themes by group")[0].slice(0, 4)).toEqual(["luggage", "South", 20, 0]);
  expect(rowsOf("Languages").map((row) => row.slice(0, 3))).toEqual([
    ["English", "en", 101],
    ["German", "de", 2],
  ]);
  expect(rowsOf("Emotions and signals")[0].slice(2, 4)).toEqual([103, 41 / 103]);
  expect(rowsOf("Needs an answer")[0].at(-1)).toBe("awful luggage!!!");
  expect(JSON.stringify(await summary(some, { ...withThemes(deep(), some), quotes: false }))).not.toMatch(/xug|!!!/);
});

test("where the deep model reads only the foreign posts, there are languages, no emotions, and a word on what it would add", async () => {
  const first = { ...plain, textRules: { language: "en" } };
  const model = new ModelPair(first, deep(), { below: 0, names: [undefined, "deep"] });
  const all = await figures([...many(30, "good"), ...many(10, "der awful kaputt")], { model });
  expect(all.languages.map((each) => [each.language, each.count, negative(each)])).toEqual([
    ["English", 30, 0],
    ["German", 10, 1],
  ]);
  expect([all.emotions, all.needsAnswer]).toEqual([[], undefined]);
  expect(all.notes.at(-1)).toMatch(/^--model deep --themes would add .* in about 5 seconds/);
  expect((await figures(many(30, "good"), { model })).languages).toEqual([]);
});
