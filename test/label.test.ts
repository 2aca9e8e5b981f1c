import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { readEntries } from "../src/labelling/label-table.js";
import { senttwi } from "./command.js";
import { labellingPlace, plainPosts } from "./labelling.js";

const posts = plainPosts(300);
const goldOf = ({ id }) => posts[Number(id.slice(1))].label;
const labels = ["--labels", "bags,delays,food"];

/** Labels the next posts, and gives them as they were shown. */
async function labelNext({ ask, decide }, count, labelOf = goldOf) {
  const shown = [];
  for (let { next } = await ask("state"); shown.length < count; ) {
    shown.push(next);
    ({ next } = await decide(next, labelOf(next)));
  }
  return shown;
}

test("from no labels to a model that train, evaluate and report agree with", async () => {
  const { cwd, out, start } = labellingPlace(posts, labels);
  const server = await start();
  const { ask, decide } = server;
  expect(await ask("model", {})).toMatchObject({ status: 422, error: expect.stringContaining("two labels") });
  const shown = await labelNext(server, 60);
  for (const card of (await ask("search?query=COFFEE food, meal")).cards
    .filter(({ verdict }) => !verdict)
    .slice(0, 3)) {
    await decide(card, "food");
  }
  const random = shown.filter(({ drawn }) => drawn === "random");
  expect(random.map(({ suggestion }) => suggestion)).toEqual(Array(15).fill(undefined));
  const sample = senttwi(["sample", "posts.jsonl", "--size", "15"], { cwd }).stdout;
  expect(sample.match(/^p\d+/gm)).toEqual(random.map(({ id }) => id));

  await expect.poll(async () => (await ask("state")).assessment?.curve.at(-1).size, { timeout: 150_000 }).toBe(48);
  const { assessment } = await ask("state");
  expect(assessment).toMatchObject({ count: 15, baseline: { commonest: expect.any(String) } });
  expect((await ask("likeliest?label=food")).cards.slice(0, 3).map(goldOf)).toEqual(["food", "food", "food"]);
  expect(await ask("model", {})).toEqual({ status: 200, count: 48, leftOut: [] });

  const run = (call) => senttwi(call.split(" "), { cwd });
  expect(run("train labels.csv --out trained.senttwi").stderr).toContain("kept to measure the model with: 15");
  expect(readFileSync(join(cwd, "trained.senttwi")).equals(readFileSync(join(cwd, "labels.senttwi")))).toBe(true);
  const evaluate = (more = "") => JSON.parse(run(`evaluate labels.csv --model labels.senttwi --json${more}`).stdout);
  expect(evaluate()).toMatchObject({ count: 15, accuracy: assessment.curve.at(-1).accuracy.share });
  expect(evaluate(" --all-rows").count).toBe(63);

  // Were the chosen posts part of the sample, wrong labels on them would move the shares.
  const report = () =>
    JSON.parse(run("report posts.jsonl --model labels.senttwi --labelled labels.csv --json").stdout).shares;
  const shares = report();
  await server.kill();
  writeFileSync(out, readFileSync(out, "utf8").replaceAll("bags,chosen", "food,chosen"));
  expect(report()).toEqual(shares);
});

test("with the deep model, posts are found by their meaning, and the saved model is that of train", async () => {
  const texts = [
    "They lost my suitcase",
    "Mein Koffer ist verschwunden",
    "The soup was cold",
    "We left three hours late",
  ];
  const few = [...texts.map((text, row) => ({ id: `t${row}`, text })), ...posts.slice(1, 5)];
  // This seed sets none of the four aside for the random draw.
  const { cwd, out, start } = labellingPlace(few, [...labels, "--base", "deep", "--seed", "4"]);
  const rows = posts.slice(5, 9).map(({ id, text, label }) => `${id},${text},${label}\n`);
  writeFileSync(out, `id,text,label\n${rows.join("")}`);
  const { ask } = await start();
  await expect.poll(async () => (await ask("state")).reading, { timeout: 150_000 }).toEqual({ done: 6, total: 6 });
  const { cards } = await ask("similar?query=my baggage has gone missing");
  expect(
    cards
      .slice(0, 2)
      .map(({ id }) => id)
      .sort(),
  ).toEqual(["t0", "t1"]);
  expect(await ask("model", {})).toMatchObject({ count: 4 });
  senttwi(["train", "labels.csv", "--base", "deep", "--seed", "4", "--out", "trained.senttwi"], { cwd });
  expect(readFileSync(join(cwd, "trained.senttwi")).equals(readFileSync(join(cwd, "labels.senttwi")))).toBe(true);
});

test("planted slips are doubted first, until they are kept or changed", async () => {
  const { out, start } = labellingPlace(posts, labels);
  const slips = ["p1", "p2"];
  const rows = posts
    .slice(0, 60)
    .map(({ id, text, label }) => `${id},${text},${slips.includes(id) ? "food" : label},chosen\n`);
  writeFileSync(out, `id,text,label,drawn\n${rows.join("")}`);
  const { ask } = await start();
  const [first, second] = (await ask("doubts")).cards;
  expect(new Set([first.id, second.id])).toEqual(new Set(slips));
  expect(first.suggestion).toBe(goldOf(first));
  await ask("change", { post: first, from: first.verdict, to: { label: "food", mark: "confirmed" } });
  expect((await ask("doubts")).cards.map(({ id }) => id)).not.toContain(first.id);
});

test("after kill -9 and a change of the input, every label is there and no post comes twice", async () => {
  const { out, start, writePosts } = labellingPlace(posts.slice(0, 24), labels);
  const first = await start();
  const shown = [...(await labelNext(first, 9)), ...(await labelNext(first, 1, () => ""))];
  await first.kill();
  expect((await readEntries(out)).map(({ id, label }) => [id, label])).toEqual(
    shown.map((post, at) => [post.id, at < 9 ? goldOf(post) : ""]),
  );

  const kept = posts.slice(0, 30).filter(({ id }) => id !== shown[0].id);
  writePosts(kept.map(({ text }) => ({ text })));
  const second = await start();
  expect(await second.ask("state")).toMatchObject({
    counts: { posts: 29, training: 7, random: 2, skipped: 1 },
    notices: [expect.stringContaining("1 of the labelled posts is no longer in it")],
  });
  const rest = await labelNext(second, 20, () => "Bags ");
  expect(new Set([...shown, ...rest].map(({ text }) => text)).size).toBe(30);
  writePosts(posts);
  const { next, notices, labels: counts } = await second.ask("state");
  expect([next, notices[1], counts.length]).toEqual([undefined, expect.stringContaining("posts.jsonl has changed"), 3]);
});

test("a second tab overwrites no label unseen, and a request that is repeated does no harm", async () => {
  const { out, start } = labellingPlace(posts, labels);
  const { ask, decide, child, exited } = await start();
  const { next } = await ask("state");
  const answers = await Promise.all([decide(next, "bags"), decide(next, "food")]);
  expect(answers.map(({ status }) => status).sort((a, b) => a - b)).toEqual([200, 409]);
  const { verdict } = answers.find(({ card }) => card).card;
  expect((await decide(next, verdict.label)).status).toBe(200);
  expect(await readEntries(out)).toMatchObject([{ id: next.id, label: verdict.label }]);
  await decide(next, "delays", verdict);
  expect((await ask("change", { post: next, from: verdict })).status).toBe(409);
  expect(await readEntries(out)).toMatchObject([{ id: next.id, label: "delays" }]);
  child.kill("SIGINT");
  expect(await exited).toEqual([0, null]);
});

test("labels keep their keys over a restart, also one that is renamed or has no post", async () => {
  const { out, start } = labellingPlace(posts, labels);
  const first = await start();
  for (const label of ["seats", "crew", "unused"]) await first.ask("labels", { label });
  for (const label of ["crew", "seats", "delays", "bags"]) await labelNext(first, 1, () => label);
  expect(await first.ask("rename", { from: "delays", to: "Bags" })).toMatchObject({ status: 422 });
  await first.ask("rename", { from: "delays", to: "late" });
  await first.kill();
  const second = await start();
  const namesIn = (state) => state.labels.map(({ name }) => name);
  expect(namesIn(await second.ask("state"))).toEqual(["bags", "late", "food", "seats", "crew", "unused"]);
  expect(namesIn(await second.ask("rename", { from: "crew", to: "seats", merges: true }))).not.toContain("crew");
  expect((await readEntries(out)).map(({ label }) => label)).toEqual(["seats", "seats", "late", "bags"]);
});

test("of two commands on one file, each knows the other's label, and neither puts back an undone one", async () => {
  const { out, start } = labellingPlace(posts, labels);
  const [one, other] = await Promise.all([start(), start()]);
  const { next } = await one.ask("state");
  expect((await one.decide(next, "bags")).wasSo).toBeUndefined();
  expect((await other.decide(next, "bags")).wasSo).toBe(true);
  await one.ask("change", { post: next, from: { label: "bags", mark: "" } });
  expect((await other.ask("state")).counts).toMatchObject({ training: 0, random: 0 });
  expect(await readEntries(out)).toMatchObject([{ id: next.id, label: "" }]);
});

test("when the file cannot grow, the post stays and so does every earlier label", async () => {
  const { out, start } = labellingPlace(posts, labels);
  const { ask, decide } = await start({ shell: "ulimit -f 1" });
  let [answer, count] = [await ask("state"), -1];
  for (; answer.status === 200 && count < 100; count++) answer = await decide(answer.next, "bags");
  expect(answer).toEqual({ status: 422, error: expect.stringContaining("labels.csv cannot be written") });
  expect(count).toBeGreaterThan(3);
  expect(await readEntries(out)).toHaveLength(count);
  expect((await ask("state")).labels[0]).toEqual({ name: "bags", count });
});

test("other sites can neither read posts nor write labels", async () => {
  const { start } = labellingPlace(posts, labels);
  const { url, port, ask } = await start();
  const body = JSON.stringify({ post: (await ask("state")).next, to: { label: "bags", mark: "" } });
  const send = async (path, headers) => {
    const isWrite = path === "change";
    const sent = request(`${url}/${path}`, { method: isWrite ? "POST" : "GET", headers });
    const [response] = await once(sent.end(isWrite ? body : undefined), "response");
    return { status: response.statusCode, headers: response.headers, text: await text(response) };
  };
  for (const headers of [
    { host: `other.example:${port}` },
    { host: `localhost.other.example:${port}`, origin: `http://localhost.other.example:${port}` },
    { origin: "https://other.example" },
    { origin: "null" },
    { origin: `http://127.0.0.1:${port + 1}` },
    { "sec-fetch-site": "cross-site" },
  ]) {
    for (const path of ["state", "search?query=the", "change"]) {
      expect(await send(path, headers)).toMatchObject({ status: 403, text: expect.not.stringContaining("trip") });
    }
  }
  expect((await ask("state")).counts.training).toBe(0);
  expect((await send("", {})).headers["content-security-policy"]).toBe("frame-ancestors 'none'");
  expect((await send("change", { origin: url })).status).toBe(200);
});

test.each([
  ["--out posts.jsonl", "would overwrite the input"],
  ["--out labels.xlsx", "ends in .csv"],
  ["--out labels.csv --save labels.csv", "--save"],
  ["--out labels.csv --labels ,", "Give labels"],
])("label %s is a wrong call", (options, message) => {
  const { cwd } = labellingPlace(posts);
  const { status, stderr } = senttwi(["label", "posts.jsonl", "--port", "0", ...options.split(" ")], {
    cwd,
    timeout: 100_000,
  });
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});
