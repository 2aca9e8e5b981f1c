import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { beforeAll, expect, test } from "vitest";
import { load } from "../../src/index.js";
import { readAllPosts } from "../../src/io/read.js";
import { Random } from "../../src/math/random.js";
import { correct } from "../../src/report/estimates/check.js";
import { groupStanding, periodStanding } from "../../src/report/estimates/findings.js";
import { summarise } from "../../src/report/summarise.js";
import { wallClock } from "../../src/report/time/wall-clock.js";
import { scratchFolder, senttwi } from "../command.js";
import { reportData } from "../report-data.js";

const airline = join(process.env.SENTTWI_RESOURCES, "corpora/airline.csv");
const labels = ["negative", "neutral", "positive"];
let model;
/** Each tweet that the model reads, once, with its true and its predicted label. */
let tweets;
beforeAll(async () => {
  model = await load();
  const rows = parse(readFileSync(airline), { columns: true });
  tweets = [...new Map(rows.map((row) => [row.tweet_id, row])).values()].flatMap((row) => {
    const { label, unreadable } = model.classify(row.text);
    const [truth, guess] = [row.airline_sentiment, label].map((each) => labels.indexOf(each));
    const time = new Date(row.tweet_created).toISOString();
    return unreadable ? [] : [{ id: row.tweet_id, text: row.text, time, group: row.airline, truth, guess }];
  });
});

const draws = (size) => Array.from({ length: 200 }, (_, seed) => new Random(seed).shuffle([...tweets]).slice(0, size));

test("one command says which airline is worst for bags, delays and staff, in a page and in a workbook", async () => {
  const cwd = scratchFolder();
  const topics = [
    "bags=bag,bags,luggage,suitcase",
    "delays=delay,delays,delayed,late",
    "staff=staff,crew,agent,agents",
  ];
  const args = ["--model", "bundled", "--group-by", "airline", ...topics.flatMap((topic) => ["--topic", topic])];
  const { stderr } = senttwi(["report", airline, airline, ...args, "--out", "a.html", "--out", "a.xlsx"], { cwd });
  console.log(stderr);
  expect(stderr).toContain(`repeated id, counted once: ${(2 * 14_640 - 14_485).toLocaleString("en")}`);
  const rows = await readAllPosts(join(cwd, "a.xlsx"), { sheet: "Topics", textColumn: "1" });
  expect(rows.map(({ values: [topic] }) => topic)).toEqual(["bags", "delays", "staff"]);
  for (const [topic, , worst] of rows.map(({ values }) => values.map(String))) {
    expect(tweets.some(({ group }) => group === worst)).toBe(true);
    expect(stderr).toContain(`Fares worst for ${topic}, as predicted: ${worst}`);
  }

  const { all, focuses, focusTerms, grouping, posts, shownTerms, timeline } = reportData(join(cwd, "a.html"));
  expect(statSync(join(cwd, "a.html")).size).toBeLessThan(5e6);
  expect(posts).toHaveLength(14_485);
  expect(posts.filter(({ text }) => text.includes("&amp;"))).toEqual([]);
  expect(shownTerms.join()).not.toMatch(/fleek/);
  // By the corpus's own labels, US Airways has the highest share of negative tweets, and 22 February is the worst day.
  const [worst] = groupStanding(grouping, focuses, 0).clear;
  expect(grouping.groups[worst.index].name).toBe("US Airways");
  expect(timeline.starts[periodStanding(all.byPeriod, focuses[0]).clear[0].index]).toBe(Date.UTC(2015, 1, 22));
  expect(focusTerms[0].byGroup[worst.index].map(({ text }) => text).join()).toMatch(/hold|customer service/);
  for (const [group, terms] of focusTerms[0].byGroup.entries()) {
    const own = posts.filter(({ label, groups }) => label === 0 && groups[0][0] === group);
    for (const { text, count } of terms) {
      expect(own.filter((post) => post.terms.includes(shownTerms.indexOf(text)))).toHaveLength(count);
    }
  }
});

test("in 200 samples of 80 tweets, no card names a group or a day below the overall share", async () => {
  const options = { groupBy: "airline", topics: [], targets: [], posts: 0, clock: wallClock("UTC"), progress() {} };
  let named = 0;
  for (const sample of draws(80)) {
    const { all, grouping, focuses, timeline } = await summarise([sample], model, { ...options, seed: 1 });
    const shareOf = (some) => some.filter(({ guess }) => guess === 0).length / some.length;
    for (const { index } of groupStanding(grouping, focuses, 0).clear.slice(0, 1)) {
      named++;
      expect(shareOf(sample.filter(({ group }) => group === grouping.groups[index].name))).toBeGreaterThan(
        shareOf(sample),
      );
    }
    for (const { index } of periodStanding(all.byPeriod, focuses[0]).clear) {
      const [start, end = Infinity] = timeline.starts.slice(index);
      const dated = sample.filter(({ time }) => Date.parse(time) >= start && Date.parse(time) < end);
      expect(shareOf(dated)).toBeGreaterThan(shareOf(sample));
    }
  }
  console.log(`A group is named in ${named} of 200 samples.`);
  expect(named).toBeGreaterThan(0);
});

test("with 300 random labels, about 95% of the intervals hold the true share of negative tweets", () => {
  const partOf = (posts, labelled) => ({
    counts: labels.map((_, label) => posts.filter(({ guess }) => guess === label).length),
    own: labels.map((_, truth) =>
      labels.map((_, guess) => labelled.filter((post) => post.truth === truth && post.guess === guess).length),
    ),
  });
  const samples = draws(300);
  for (const name of [undefined, ...new Set(tweets.map(({ group }) => group))]) {
    const within = (posts) => posts.filter(({ group }) => group === (name ?? group));
    const own = within(tweets);
    const truth = own.filter(({ truth }) => truth === 0).length / own.length;
    const estimates = samples.map((sample) => {
      const all = partOf(tweets, sample);
      const part = name ? partOf(own, within(sample)) : all;
      return correct({ confusion: all.own, isRandom: true }, { all, part }, [{ labels: [0] }], 1).corrected[0];
    });
    const held = estimates.filter(({ low, high }) => low <= truth && truth <= high).length;
    const width = estimates.reduce((total, { low, high }) => total + (high - low) / 2, 0);
    console.log(name ?? "All", `held in ${held} of 200, ${width.toFixed(1)} points wide.`);
    // Three standard deviations of a binomial count around 190.
    expect(held).toBeGreaterThan(180);
    if (name === undefined) expect(held).toBeLessThan(200);
  }
});
