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
  expect(requests).toEqual([`${url}/`, `${url}/classify`, `${url}/health`]);
});

test("a post in German gets the deep model's answer, with its emotions and signals", async () => {
  const { page } = await openPage([], { viewport: { width: 360, height: 700 } });
  await submit(page, "Seit Montag haben wir kein Internet mehr");
  await page
    .getByRole("cell", { name: "complaint" })
    .or(page.getByRole("rowheader", { name: "complaint" }))
    .waitFor();
  expect(await page.locator("#answer").textContent()).toMatch(/is in German.*anger/s);
  expect(await overflows(page)).toBe(false);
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

const alertOf = (page) => expect.poll(() => page.getByRole("alert").allTextContents(), { timeout: 30_000 });

test("an empty box and a long post get a message for people, and no request", async () => {
  const { page, requests } = await openPage([]);
  await submit(page, " ");
  await alertOf(page).toEqual(["Type or paste a post first."]);
  await submit(page, "a".repeat(limits.requestExplainedLength + 1));
  await alertOf(page).toEqual([expect.stringContaining("has 20,001 characters, and the page takes up to 20,000")]);
  expect(requests).toHaveLength(1);
});

test("the last answer goes while the server hangs, and the page gives up in time", async () => {
  const { page, child } = await openPage([]);
  onTestFinished(() => child.kill("SIGKILL"));
  await page.clock.install();
  await submit(page, "wonderful");
  await page.locator("#answer h2").waitFor();
  child.kill("SIGSTOP");
  await submit(page, "awful");
  expect(await page.locator("#answer").textContent()).toBe("Classifying…");
  await page.clock.fastForward(20_000);
  await alertOf(page).toEqual([expect.stringContaining("taking too long")]);
});

test("the page says when the server has gone, and follows it to another model", async () => {
  const { page, child, exited, port } = await openPage([], { allowed: /Failed to load resource/ });
  child.kill();
  await exited;
  await submit(page, "tram");
  await alertOf(page).toEqual(["The server did not answer. Is it still running?"]);

  const path = join(scratchFolder(), "vehicles.senttwi");
  const examples = ["tram", "bus", "tram", "bus"].map((text) => ({ text, label: `by ${text}` }));
  await (await train(examples, { config: "naive-bayes" })).save(path);
  const second = await startServer(["--model", path], port);
  onTestFinished(() => second.child.kill());
  await submit(page, "tram");
  expect(await page.locator("#answer h2").textContent()).toBe("by tram");
  const text = await page.locator("main").textContent();
  expect(text).toContain("vehicles.senttwi");
  expect(text).not.toMatch(/NaN|negative/);
});
