import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { limits, load, train } from "../../dist/index.js";
import { scratchFolder } from "../command.js";
import { startServer } from "../serving.js";
import { markup, overflows, useChromium } from "./visit.js";

const visit = useChromium();

async function openPage(args, options) {
  const server = await startServer(args);
  onTestFinished(() => server.child.kill());
  return { ...server, ...(await visit(server.url, options)) };
}

async function submit(page, text) {
  await page.getByLabel("Post").fill(text);
  await page.keyboard.press("Enter");
}

test("a post typed into the page gets Node's label, with its deciding word marked", async () => {
  const { page, url, requests } = await openPage([]);
  const text = "The new timetable is wonderful";
  await page.locator("textarea:focus").waitFor();
  await page.keyboard.type(`${text}\n`);
  expect(await page.locator("#answer h2").textContent()).toBe((await load()).classify(text).label);
  expect(await page.locator("#answer mark.for").allTextContents()).toContain("wonderful");
  expect(requests).toEqual([`${url}/`, `${url}/classify`]);
});

test("markup in a post, a label or the model's name stays text, on a phone too", async () => {
  const [label, file] = [markup("label"), "<img src=x id=injected>.senttwi"];
  const examples = Array.from({ length: 20 }, (_, at) =>
    at % 2 ? { text: "tram", label } : { text: "bus", label: "__proto__" },
  );
  const path = join(scratchFolder(), file);
  await (await train(examples, { config: "naive-bayes" })).save(path);
  const { page } = await openPage(["--model", path], { viewport: { width: 360, height: 700 } });
  await submit(page, `tram ${markup("post")}`);
  expect(await page.locator("#answer h2").textContent()).toBe(label);
  expect(await page.locator("#answer .text").textContent()).toBe(`tram ${markup("post")}`);
  expect(await page.locator("main").textContent()).toContain(file);
  expect(await page.locator("#injected").count()).toBe(0);
  expect(await overflows(page)).toBe(false);
});

test("the page shows a refusal, and says when the server has gone", async () => {
  const { page, child, exited } = await openPage([], { allowed: /Failed to load resource/ });
  await submit(page, "a".repeat(limits.requestExplainedLength + 1));
  expect(await page.getByRole("alert").textContent()).toContain("past the limit");
  child.kill();
  await exited;
  await submit(page, "hello");
  await expect.poll(() => page.getByRole("alert").textContent(), { timeout: 30_000 }).toContain("did not answer");
});
