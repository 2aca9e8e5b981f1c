import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parse } from "csv-parse/sync";
import { afterAll, beforeAll, expect, test } from "vitest";
import { load, train } from "../../dist/index.js";
import { inventPosts } from "../../scripts/invented-posts.js";
import { reportHtml } from "../../src/report/report-html.js";
import { senttwi } from "../command.js";
import { embeddingModel, postsOn } from "../invented-embeddings.js";
import { summary } from "../invented-report.js";
import { markup, overflows, useChromium } from "./visit.js";

const visit = useChromium();
const folder = mkdtempSync(join(tmpdir(), "senttwi-"));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

function writePosts(file, records) {
  writeFileSync(join(folder, file), records.map((record) => JSON.stringify(record)).join("\n"));
  return file;
}

let made = 0;
function makeReport(args) {
  const out = join(folder, `${made++}.html`);
  const model = args.includes("--model") ? [] : ["--model", "bundled"];
  const { status, stderr } = senttwi(["report", ...args, ...model, "--out", out], { cwd: folder });
  expect(status, stderr).toBe(0);
  return pathToFileURL(out).href;
}

/** Opens a report offline, and waits until every chart in view is drawn. */
async function open(url, options) {
  const visited = await visit(url, { offline: true, ...options });
  await visited.page.locator("#shares .meter").first().waitFor();
  await expect.poll(() => visited.page.locator(".chart:visible:not(:has(svg))").count(), { timeout: 30_000 }).toBe(0);
  return visited;
}

const openTables = (page) => page.locator("details").evaluateAll((all) => all.forEach((each) => (each.open = true)));
/** The number of posts that the list has chosen. */
const listed = async (page) => Number(/^[\d,]+/.exec(await page.getByRole("status").textContent())[0].replace(",", ""));
const figureIn = async (locator) => Number((await locator.textContent()).replace(/\D/g, ""));
const foreign = "ქალაქში ტრამვაი დღეს ისევ გვიან მოვიდა";
const special = [
  { time: "2026-03-03T10:00:00.000Z", line: "Ring", text: foreign },
  { time: "2026-03-03T10:00:00.000Z", line: "Ring", text: '=1+1 & "so", I hate the awful @tunnel' },
];
const posts = [...inventPosts(2000), ...special].map((post, at) => ({ id: `9000${at}77`, ...post }));
let trams;
let labelled;
beforeAll(async () => {
  const topics = ["--topic", "signs=signal,timetable", "--topic", "dogs"];
  trams = makeReport([writePosts("trams.jsonl", posts), "--group-by", "line", ...topics]);
  const model = await load();
  labelled = posts
    .map((post) => ({ ...post, ...model.classify(post.text) }))
    .flatMap(({ id, time, line, text, label, unreadable }) => (unreadable ? [] : [{ id, time, line, text, label }]));
});

const negativeOn = (day, line) =>
  labelled.filter(
    (post) => post.label === "negative" && post.time.startsWith(day) && post.line === (line ?? post.line),
  );

test("the top says which line fares worst, when and over what, and nothing else is fetched", async () => {
  const { page, requests } = await open(trams);
  const [all, who, when, what] = await page.locator(".card").allInnerTexts();
  const share = labelled.filter(({ label }) => label === "negative").length / labelled.length;
  expect(all).toMatch(new RegExp(`${Math.round(100 * share)}%.*not corrected`, "s"));
  expect(who).toMatch(/Fares worst\s+Harbour Line/);
  expect(when).toMatch(/Worst days for Harbour Line\s+(Thu 5|Fri 6) Mar/);
  expect(what).toContain("signal failure");
  expect(await page.locator(".topic").allInnerTexts()).toEqual([
    expect.stringContaining("Harbour Line"),
    expect.stringContaining("No post matches this topic"),
  ]);
  await page.getByLabel("Look at").selectOption("positive");
  await page.reload();
  expect(await page.locator("#leader").innerText()).toMatch(/Fares best\s+(Hill|University) Line/);
  expect(new Set(requests)).toEqual(new Set([trams]));
});

test("of a few posts, no card names a group or a day", async () => {
  const { page } = await open(makeReport([writePosts("few.jsonl", posts.slice(0, 25)), "--group-by", "line"]));
  for (const card of ["#leader", "#peaks"])
    expect(await page.locator(card).innerText()).toContain("Too few posts to say");
});

test("by keyboard alone, a word leads to its posts, and a search narrows them", async () => {
  const { page } = await open(trams);
  while ((await page.locator(".card .term:focus").count()) === 0) await page.keyboard.press("Tab");
  const term = await page.locator(".card .term:focus bdi").textContent();
  await page.keyboard.press("Enter");
  const expected = negativeOn("2026", "Harbour Line").filter(({ text }) => text.toLowerCase().includes(term));
  expect(await listed(page)).toBe(expected.length);
  expect(await page.locator("#known mark.for").count()).toBeGreaterThan(0);
  await page.keyboard.press("Tab");
  await page.keyboard.type("TONIGHT");
  expect(await listed(page)).toBe(expected.filter(({ text }) => text.includes("tonight")).length);
  await page.goBack();
  expect(await listed(page)).toBe(expected.length);
});

test("a word, a topic, a bar, a day on a card and a point of the chart each lead to just their posts", async () => {
  const { page } = await open(trams);
  for (const chip of [page.locator("#groups .term", { hasText: "tunnel" }), page.locator("#words .term")]) {
    await chip.first().click();
    expect(await listed(page)).toBe(await figureIn(chip.first().locator("small")));
  }
  await page.locator(".topic .toolbar a").click();
  expect(await listed(page)).toBe(labelled.filter(({ text }) => /signal|timetable/.test(text)).length);
  await page.locator(".strip.shares a").first().click();
  expect(await listed(page)).toBe(negativeOn("2026", "Harbour Line").length);
  await page.locator("#peaks a", { hasText: "Thu 5 Mar" }).click();
  expect(await listed(page)).toBe(negativeOn("2026-03-05", "Harbour Line").length);
  await page.locator(".row.total .cell").nth(1).click();
  expect(await listed(page)).toBe(negativeOn("2026-03-03").length);
  await page.locator('#time .chart [aria-label="dot"] path').nth(9).click({ force: true });
  expect(await listed(page)).toBe(negativeOn("2026-03-05").length);
  await page.locator('#time [aria-label="bar"] rect').first().click();
  expect(await listed(page)).toBe(labelled.filter(({ time }) => time.startsWith("2026-03-02")).length);
});

test("a selection survives a link and Back, downloads as CSV, and prints whole under its filters", async () => {
  const { page: first } = await open(trams);
  await first.locator("#posts").getByLabel("line").selectOption("Ring");
  await first.locator("#posts").getByLabel("Label").selectOption("negative");
  const link = first.url();
  await first.goBack();
  expect(await listed(first)).toBe(posts.filter(({ line }) => line === "Ring").length);

  const { page } = await open(link);
  const expected = negativeOn("2026", "Ring");
  await expect
    .poll(() => page.locator("#posts").evaluate((list) => list.getBoundingClientRect().top))
    .toBeLessThan(200);
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Download CSV").click()]);
  const rows = parse(readFileSync(await download.path()), { bom: true, columns: true });
  expect(rows.map(({ id }) => id)).toEqual(
    expected.toSorted((a, b) => b.time.slice(0, 19).localeCompare(a.time.slice(0, 19))).map(({ id }) => id),
  );
  expect(rows.find(({ id }) => id === posts.at(-1).id)).toMatchObject({ text: `'${special[1].text}`, line: "Ring" });

  await page.emulateMedia({ media: "print" });
  await expect.poll(() => page.locator(".post:visible").count(), { timeout: 30_000 }).toBe(expected.length);
  expect(await page.locator(".selection").innerText()).toMatch(/Label: negative\s+line: Ring/);
  expect(await page.locator(".card:visible").count()).toBe(0);
});

test("search finds an id, a post that the model cannot read stands apart, and an empty selection says so", async () => {
  const { page } = await open(trams);
  await page.getByLabel("Search").fill(posts[1234].id);
  expect(await page.locator(".post .text").allTextContents()).toEqual([posts[1234].text]);
  await page.getByLabel("Search").fill("ტრამვაი");
  expect(await page.locator("#apart .text").allTextContents()).toEqual([foreign]);
  expect(await page.locator("#known .post").count()).toBe(0);
  await page.getByLabel("Search").fill(markup("search"));
  await page.reload();
  expect(await page.getByLabel("Search").inputValue()).toBe(markup("search"));
  expect(await page.getByRole("status").textContent()).toBe("No post matches this selection.");
  await page.goto(`${trams}#group=${encodeURIComponent(markup("group"))}&period=%E0%A4%A`);
  expect(await page.getByRole("status").textContent()).toContain(`This report has no “line: ${markup("group")}”`);
  expect(await page.locator("#injected").count()).toBe(0);
});

test("the page says what changed, and a word that rose leads to its posts", async () => {
  const earlier = posts.filter(({ line }) => line !== "Harbour Line").map((post) => ({ ...post, id: `1${post.id}` }));
  const { page } = await open(makeReport(["trams.jsonl", "--against", writePosts("earlier.jsonl", earlier)]));
  expect(await page.locator("#changes .change").first().innerText()).toMatch(
    /^Negative posts\s+[\d.]+% → [\d.]+%\s+\+/,
  );
  await page.locator("#changes .change", { hasText: "signal failure" }).click();
  expect(await listed(page)).toBe(labelled.filter(({ text }) => text.includes("signal failure")).length);
});

test("the chart over time has a tip, follows the chosen group, and has its numbers in a table", async () => {
  const { page } = await open(trams);
  await page.locator("#time select").selectOption("Ring");
  await page.locator("#time .chart svg").first().hover();
  await page.locator('#time [aria-label="tip"]', { hasText: "negative" }).waitFor();
  await page.getByText("The periods, as a table").press("Enter");
  const onMonday = labelled.filter(({ line, time }) => line === "Ring" && time.startsWith("2026-03-02"));
  expect(await page.locator("#time tbody tr").first().innerText()).toContain(`Mon 2 Mar\t${onMonday.length}\t`);
});

test("on a phone in dark mode, the page is dark and fits", async () => {
  const { page } = await open(trams, { viewport: { width: 340, height: 700 }, colorScheme: "dark" });
  await openTables(page);
  await page.locator("#groups table").waitFor();
  expect(await overflows(page)).toBe(false);
  const [paper, ink] = await page.evaluate(() => {
    const { backgroundColor, color } = getComputedStyle(document.body);
    return [backgroundColor, color].map((colour) => Number(/\d+/.exec(colour)[0]));
  });
  expect([paper < 50, ink > 200]).toEqual([true, true]);
});

test("with a labelled sample the corrected share leads, and a short list is called a sample", async () => {
  const sample = labelled.slice(0, 300).map((post, at) => (at % 10 === 0 ? { ...post, label: "negative" } : post));
  const { page } = await open(
    makeReport(["trams.jsonl", "--labelled", writePosts("sample.jsonl", sample), "--random-sample", "--posts", "40"]),
  );
  expect(await page.locator("#overall .note").innerText()).toMatch(/^Corrected.*The model alone says/);
  expect(await figureIn(page.locator("#overall .large"))).toBeGreaterThan(
    2 + (await figureIn(page.locator("#overall .note"))),
  );
  const right = sample.filter(({ label }, at) => label === labelled[at].label).length;
  expect(await page.locator("#accuracy dd").first().textContent()).toBe(`${((100 * right) / 300).toFixed(1)}%`);
  expect(await page.locator('#accuracy [aria-label="cell"] rect').count()).toBe(9);
  expect(await page.locator("#posts").innerText()).toContain(
    "random sample of 40 posts. The totals above count all 2,002",
  );
});

test.each([
  { kind: "two labels and times", labelCount: 2, hasTimes: true },
  { kind: "thirty labels and no times", labelCount: 30, hasTimes: false },
])("markup stays text everywhere, with $kind", async ({ labelCount, hasTimes }) => {
  const labels = [markup("label"), "__proto__", ...Array.from({ length: labelCount - 2 }, (_, at) => `topic ${at}`)];
  const [column, file, title] = [markup("column"), "<img src=x id=injected>.jsonl", `</title>${markup("title")}`];
  const records = Array.from({ length: 600 }, (_, at) => ({
    id: markup("id"),
    text: `word${at % labelCount}x ${markup("post")}`,
    label: labels[at % labelCount],
    [column]: [markup("group"), "constructor", "\u202eright to left"][at % 3],
    ...(hasTimes && { time: `2026-03-0${1 + (at % 7)}` }),
  }));
  await (await train(records, { config: "naive-bayes" })).save(join(folder, "<b id=injected>.senttwi"));
  const url = makeReport([
    writePosts(file, records),
    "--model",
    "<b id=injected>.senttwi",
    "--group-by",
    column,
    "--topic",
    "<img src id>=word0x,word1x",
    "--title",
    title,
  ]);
  const { page } = await open(url, { viewport: { width: 360, height: 700 } });
  await openTables(page);
  await page.locator("#accuracy details table").waitFor();
  const text = await page.locator("main").textContent();
  for (const name of ["label", "column", "group", "post", "id"]) expect(text).toContain(markup(name));
  for (const name of [file, "<b id=injected>.senttwi", "__proto__", "constructor"]) expect(text).toContain(name);
  expect(text).not.toMatch(/NaN|undefined|\[object/);
  expect(text).not.toMatch(/Fares|negative/);
  await page.getByLabel("Look at").selectOption(labels.at(-1));
  expect(await page.locator("#overall h2").textContent()).toBe(`Share of posts labelled “${labels.at(-1)}”`);
  expect(await page.title()).toBe(title);
  expect(await page.locator("#injected, img").count()).toBe(0);
  expect(await page.locator("#time").count()).toBe(Number(hasTimes));
  expect(await overflows(page)).toBe(false);
});

test("one post, and no list, still make a page", async () => {
  const { page } = await open(
    makeReport([writePosts("one.jsonl", posts.slice(0, 1)), "--group-by", "line", "--posts", "0"]),
  );
  const text = await page.locator("main").textContent();
  expect(text).toContain("1 post,");
  expect(text).not.toMatch(/NaN|undefined|Search/);
});

test("on a phone and by keyboard, a theme, an emotion, a language and an urgent post lead to their posts", async () => {
  const model = embeddingModel(0, (text) => ({
    emotions: { anger: Number(text.includes("awful")) },
    signals: { complaint: 1, urgent: Number(text.includes("<")) },
    language: text.startsWith("der") ? "de" : "en",
  }));
  const texts = [
    ...postsOn("luggage", 60),
    ...postsOn("coffee", 40),
    ...postsOn("wifi", 4, ["der lovely"]),
    `luggage ${markup("post")}`,
  ];
  const some = texts.map((text, at) => ({
    id: `${at}`,
    text,
    group: at % 3 ? "North" : "South",
    time: `2026-03-0${2 + (at % 5)}`,
  }));
  const options = {
    model,
    groupBy: "line",
    posts: 200,
    quotes: true,
    preview: [[some]],
    themes: { embedder: model, count: 2 },
  };
  writeFileSync(join(folder, "themes.html"), await reportHtml(await summary(some, options)));
  const { page } = await open(pathToFileURL(join(folder, "themes.html")).href, {
    viewport: { width: 360, height: 700 },
  });
  expect(await page.locator(".in-short p").allInnerTexts()).toEqual(
    [/^Of 105 posts/, /“luggage”.*“coffee”/, /over time/].map((each) => expect.stringMatching(each)),
  );

  await page.locator("#themes .row summary").first().press("Enter");
  expect(await page.locator("#themes blockquote:visible").count()).toBe(3);
  await page.getByRole("button", { name: "Copy" }).press("Enter");
  expect(await page.evaluate(() => String(getSelection()))).toBe('--topic "luggage=luggage"');
  const coffee = page.locator("#themes .row", { has: page.locator("h3", { hasText: "coffee" }) });
  const volume = Number.parseInt(await coffee.locator(".name a").textContent(), 10);
  await coffee.locator(".name a").press("Enter");
  expect(await listed(page)).toBe(volume);
  await page.locator("#traits tr", { hasText: "luggage" }).locator("a.emotion").click();
  expect(await listed(page)).toBe(30);
  await page.locator("#languages .row", { hasText: "German" }).locator(".name a").press("Enter");
  expect(await listed(page)).toBe(4);
  await page.locator("#urgent .note a").press("Enter");
  expect([await listed(page), await page.locator("#urgent .text").textContent()]).toEqual([1, texts.at(-1)]);

  await page.locator("#traits select").selectOption("day");
  expect(await page.locator("#traits tbody tr").count()).toBe(6);
  await openTables(page);
  await page.locator("#themes table").waitFor();
  expect(await page.locator("main").textContent()).not.toMatch(/NaN|undefined|\[object/);
  expect([await overflows(page), await page.locator("#injected").count()]).toEqual([false, 0]);
});
