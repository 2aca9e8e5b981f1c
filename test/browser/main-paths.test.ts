// What most users do on each of the three pages. `npm run test:firefox` runs this file too.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { parse } from "csv-parse/sync";
import { expect, onTestFinished, test } from "vitest";
import { load } from "../../dist/index.js";
import { inventPosts } from "../../scripts/invented-posts.js";
import { scratchFolder, senttwi } from "../command.js";
import { jsonLines } from "../files.js";
import { labellingPlace, plainPosts } from "../labelling.js";
import { startServer } from "../serving.js";
import { overflows, useChromium } from "./visit.js";

const visit = useChromium();
const eventually = (read) => expect.poll(read, { timeout: 100_000 });

test("the server's page labels a typed post, and marks its deciding word", async () => {
  const server = await startServer();
  onTestFinished(() => server.child.kill());
  const { page } = await visit(server.url);
  await page.locator("textarea:focus").waitFor();
  await page.keyboard.type("The new timetable is wonderful");
  await page.keyboard.press("Enter");
  expect(await page.locator("#answer h2").textContent()).toBe("positive");
  expect(await page.locator("#answer mark.for").allTextContents()).toContain("wonderful");
  expect(await overflows(page)).toBe(false);
});

test("a report draws its cards and charts, and its posts can be filtered and searched", async () => {
  const [cwd, posts, model] = [scratchFolder(), [...inventPosts(1000)], await load()];
  writeFileSync(join(cwd, "trams.jsonl"), jsonLines(...posts));
  const call = "report trams.jsonl --model bundled --group-by line --out report.html".split(" ");
  const { status, stderr } = senttwi(call, { cwd });
  expect(status, stderr).toBe(0);
  const { page } = await visit(pathToFileURL(join(cwd, "report.html")).href);
  await page.locator("#time .chart svg").first().waitFor();
  expect(await page.locator("#leader").innerText()).toContain("Harbour Line");
  expect(await overflows(page)).toBe(false);

  const listed = () => eventually(async () => Number.parseInt(await page.getByRole("status").textContent(), 10));
  const negative = posts.filter(({ text }) => model.classify(text).label === "negative");
  await page.locator("#posts").getByLabel("Label").selectOption("negative");
  await listed().toBe(negative.length);
  await page.getByLabel("Search").fill("signal");
  await listed().toBe(negative.filter(({ text }) => /signal/i.test(text)).length);
  expect(await page.locator(".post:visible").first().textContent()).toMatch(/signal/i);
});

test("the labelling page saves a key's label and a click's, and takes one back", async () => {
  const { out, start } = labellingPlace(plainPosts(60), ["--labels", "bags,delays,food"]);
  const { page } = await visit((await start()).url);
  const shown = () => page.locator("#post").textContent();
  const rows = async () =>
    parse(readFileSync(out), { bom: true, columns: true })
      .filter(({ label }) => label)
      .map(({ text, label }) => [text, label]);
  /** The page ignores a key that comes before its post can have been read. */
  async function answer(act) {
    const post = await shown();
    await page.waitForTimeout(500);
    await act();
    await eventually(shown).not.toBe(post);
    return post;
  }
  const first = [await answer(() => page.keyboard.press("2")), "delays"];
  const second = [await answer(() => page.locator(".choices").getByRole("button", { name: "food" }).click()), "food"];
  await eventually(rows).toEqual([first, second]);
  await answer(() => page.keyboard.press("u"));
  await eventually(rows).toEqual([first]);
  expect(await shown()).toBe(second[0]);
});
