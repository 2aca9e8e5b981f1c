import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, test } from "vitest";
import { load, train } from "../../dist/index.js";
import { inventPosts } from "../../scripts/invented-posts.js";
import { senttwi } from "../command.js";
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
  const { status, stderr } = senttwi(["report", ...args, "--out", out], { cwd: folder });
  expect(status, stderr).toBe(0);
  return pathToFileURL(out).href;
}

/** Opens a report offline, and waits until every chart in view is drawn. */
async function open(url, options) {
  const visited = await visit(url, { offline: true, ...options });
  await visited.page.locator("#shares .chart svg").waitFor();
  expect(await visited.page.locator(".chart:visible:not(:has(svg))").count()).toBe(0);
  return visited;
}

const openTables = (page) => page.locator("details").evaluateAll((all) => all.forEach((each) => (each.open = true)));
const foreign = "ქალაქში ტრამვაი დღეს ისევ გვიან მოვიდა";
const posts = [...inventPosts(2000), { time: "2026-03-03T10:00:00.000Z", line: "Ring", text: foreign }];
let trams;
let labelled;
beforeAll(async () => {
  trams = makeReport([writePosts("trams.jsonl", posts), "--group-by", "line"]);
  const model = await load();
  labelled = posts.map((post) => ({ ...post, label: model.classify(post.text).label }));
});

test("the top says which line fares worst, when and over what, and nothing else is fetched", async () => {
  const { page, requests } = await open(trams);
  const [who, when, what] = await page.locator(".card").allInnerTexts();
  expect(who).toMatch(/Fares worst\s+Harbour Line/);
  expect(when).toMatch(/Worst days for Harbour Line\s+(Thu 5|Fri 6) Mar/);
  expect(what).toContain("signal failure");
  const share = labelled.filter(({ label }) => label === "negative").length / posts.length;
  expect(await page.locator("#shares svg").textContent()).toContain(`${(100 * share).toFixed(1)}% predicted`);
  expect(await page.getByText("random sample").count()).toBe(0);
  await page.getByLabel("Look at").selectOption("positive");
  expect(await page.locator(".card").first().innerText()).toMatch(/Fares best\s+(Hill|University) Line/);
  expect(requests).toEqual([trams]);
});

test("by keyboard alone, a word leads to its posts, and a search narrows them", async () => {
  const { page } = await open(trams);
  for (let press = 0; press < 3; press++) await page.keyboard.press("Tab");
  const term = await page.locator(".card .term:focus bdi").textContent();
  await page.keyboard.press("Enter");
  const expected = labelled.filter(
    ({ line, label, text }) => line === "Harbour Line" && label === "negative" && text.toLowerCase().includes(term),
  );
  expect(await page.getByRole("status").textContent()).toContain(`${expected.length} of 2,001 posts`);
  expect(await page.locator("#known mark.for").count()).toBeGreaterThan(0);
  for (const key of ["Tab", "End"]) await page.keyboard.press(key);
  await page.keyboard.type(" TONIGHT");
  const narrowed = expected.filter(({ text }) => text.includes("tonight"));
  expect(await page.getByRole("status").textContent()).toContain(`${narrowed.length} of 2,001 posts`);
});

test("a day of a group leads to its posts, with Node's labels, and low coverage stands apart", async () => {
  const { page } = await open(trams);
  await page.locator(".row.total").locator('[aria-label="cell"] rect').nth(3).click();
  const expected = labelled.filter(({ label, time }) => label === "negative" && time.startsWith("2026-03-05"));
  const more = page.locator("#posts").getByRole("button", { name: "Show more" });
  while ((await more.count()) > 0) await more.first().click();
  expect((await page.locator(".post .text").allTextContents()).toSorted()).toEqual(
    expected.map(({ text }) => text).toSorted(),
  );

  await page.reload();
  await page.getByLabel("Search").fill("ტრამვაი");
  expect(await page.locator("#apart .text").allTextContents()).toEqual([foreign]);
  expect(await page.locator("#known .post").count()).toBe(0);
});

test("the chart over time has a tip, follows the chosen group, and has its numbers in a table", async () => {
  const { page } = await open(trams);
  await page.locator("#time select").selectOption("Ring");
  await page.locator("#time .chart svg").first().hover();
  await page.locator('#time [aria-label="tip"]', { hasText: "negative" }).waitFor();
  await page.getByText("The periods, as a table").press("Enter");
  const onMonday = posts.filter(({ line, time }) => line === "Ring" && time.startsWith("2026-03-02"));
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

test("a labelled sample adds intervals and a matrix, and a short list is called a sample", async () => {
  const sample = labelled.slice(0, 300).map((post, at) => (at % 10 === 0 ? { ...post, label: "neutral" } : post));
  const { page } = await open(
    makeReport(["trams.jsonl", "--labelled", writePosts("sample.jsonl", sample), "--posts", "40"]),
  );
  expect((await page.locator("#shares svg").textContent()).match(/% \([<\d.]+% to [\d.]+%\) corrected/g)).toHaveLength(
    3,
  );
  const right = sample.filter(({ label }, at) => label === labelled[at].label).length;
  expect(await page.locator("#accuracy dd").first().textContent()).toBe(`${((100 * right) / 300).toFixed(1)}%`);
  expect(await page.locator('#accuracy [aria-label="cell"] rect').count()).toBe(9);
  expect(await page.locator("#posts").innerText()).toContain(
    "random sample of 40 posts. The totals above count all 2,001",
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
