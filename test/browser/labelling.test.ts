import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readEntries } from "../../src/labelling/label-table.js";
import { labellingPlace, plainPosts } from "../labelling.js";
import { markup, overflows, useChromium } from "./visit.js";

const visit = useChromium();
const posts = plainPosts(200);
const labels = ["--labels", "bags,delays,food"];
const eventually = (read) => expect.poll(read, { timeout: 100_000 });
const postOn = (page) => page.locator("#post").textContent();

/** Presses a key, and waits for another post. Gives the one that was shown. */
async function press(page, key) {
  const shown = await postOn(page);
  await page.keyboard.press(key);
  await eventually(() => postOn(page)).not.toBe(shown);
  return shown;
}

test("by keyboard: label, skip, undo, add a label, search, mend a slip and save", async () => {
  const { cwd, out, start } = labellingPlace(posts, labels);
  const rows = posts.slice(0, 40).map(({ id, text, label }) => `${id},${text},${id === "p1" ? "delays" : label},\n`);
  writeFileSync(out, `id,text,label,drawn\n${rows.join("")}`);
  const added = async () => (await readEntries(out)).slice(40).map(({ text, label, mark }) => [text, label || mark]);
  const { page } = await visit((await start()).url);

  const first = await press(page, "2");
  const second = await press(page, "s");
  expect(await added()).toEqual([
    [first, "delays"],
    [second, "skipped"],
  ]);
  await press(page, "u");
  expect([await postOn(page), await added()]).toEqual([
    second,
    [
      [first, "delays"],
      [second, ""],
    ],
  ]);
  await page.keyboard.press("+");
  await page.keyboard.type("seats 1\n");
  await page.locator(".choices").getByRole("button", { name: "seats 1" }).waitFor();
  await press(page, "4");
  expect((await added())[1]).toEqual([second, "seats 1"]);

  await page.keyboard.press("?");
  // The two labels that were just given are wrong too, and may be doubted more.
  await page.locator("li:focus").waitFor();
  const doubted = await page.locator("li:visible .text").allTextContents();
  expect(doubted.slice(0, 3)).toContain(posts[1].text);
  await page.locator("li:visible", { has: page.getByText(posts[1].text, { exact: true }) }).focus();
  await page.keyboard.press("1");
  await eventually(async () => (await readEntries(out))[1]).toMatchObject({ label: "bags", mark: "confirmed" });

  await page.keyboard.press("/");
  await page.keyboard.type("snack\n");
  const item = page.locator("li:visible", { hasNotText: "Saved as" }).first();
  await item.focus();
  const found = await item.locator(".text").textContent();
  await page.keyboard.press("3");
  await eventually(async () => (await added())[2]).toEqual([found, "food"]);
  expect(found).toContain("snack");

  await page.getByRole("button", { name: "Save the model" }).click();
  await eventually(() => page.locator("#saved").textContent()).toMatch(/^Saved labels.senttwi.*seats 1/);
  expect(existsSync(join(cwd, "labels.senttwi"))).toBe(true);
});

test("the page says what another tab did and that the server has stopped, and loses nothing", async () => {
  const { out, start } = labellingPlace(posts, labels);
  const server = await start();
  const { page } = await visit(server.url, { allowed: /Failed to load resource/ });
  const shown = await postOn(page);
  await server.decide((await server.ask("state")).next, "food");
  await page.keyboard.press("1");
  expect(await page.getByRole("alert").textContent()).toContain('Another tab or program has labelled this post "food"');
  await press(page, "1");

  await server.kill();
  const waiting = await postOn(page);
  await page.keyboard.press("2");
  await eventually(() => page.getByRole("alert").textContent()).toContain(
    "That is not saved. The server does not answer.",
  );
  await start({ port: server.port });
  await eventually(() => page.getByRole("alert").count()).toBe(0);
  await press(page, "2");
  expect(await readEntries(out)).toMatchObject([
    { text: shown, label: "bags" },
    { text: waiting, label: "delays" },
  ]);
});

test("quick keys all count, a double tap counts once, and words typed in Find are no shortcuts", async () => {
  const { out, start } = labellingPlace(posts, labels);
  const given = async () => (await readEntries(out)).map(({ label }) => label);
  const { page } = await visit((await start()).url);
  await postOn(page);
  await page.route("**/change", (route) => setTimeout(() => route.continue(), 200));
  await page.keyboard.type("12331");
  await page.locator("#count", { hasText: /^4 of/ }).waitFor();
  await page.unroute("**/change");
  await page.waitForTimeout(400);
  await page.locator(".choices").getByRole("button", { name: "delays" }).dblclick({ delay: 50 });
  await page.locator("#count", { hasText: /^5 of/ }).waitFor();

  await page.keyboard.type("/snack\n");
  await page.locator("li:visible").first().waitFor();
  await page.keyboard.type(" u s");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.type("33");
  await page.keyboard.type("suitcase");
  expect(await page.getByRole("searchbox").inputValue()).toBe("suitcase");
  await eventually(given).toEqual(["bags", "delays", "food", "bags", "delays", "food", "food"]);

  await page.keyboard.press("Escape");
  await page.keyboard.press("F2");
  await page.getByLabel("New name").fill("luggage");
  await page.keyboard.press("Enter");
  await eventually(async () => (await given())[3]).toBe("luggage");
});

test("Undo does not take back a label that another tab gave first", async () => {
  const { out, start } = labellingPlace(posts, labels);
  const server = await start();
  const { page } = await visit(server.url);
  await postOn(page);
  await server.decide((await server.ask("state")).next, "bags");
  await press(page, "1");
  await page.keyboard.press("u");
  expect(await page.getByRole("alert").textContent()).toContain("chose the same first");
  expect(await readEntries(out)).toMatchObject([{ label: "bags" }]);
});

test("on a phone, markup in posts, ids and labels stays text", async () => {
  const hostile = ["a", "b"].map((name) => ({ id: markup(name), text: markup(name + "x".repeat(200)) }));
  const { out, start } = labellingPlace(hostile, ["--labels", `${markup("l")},__proto__`]);
  const phone = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true, colorScheme: "dark" };
  const { page } = await visit((await start()).url, phone);
  const shown = await postOn(page);
  expect(hostile.map(({ text }) => text)).toContain(shown);
  await page.getByRole("button", { name: markup("l") }).tap();
  await eventually(() => postOn(page)).not.toBe(shown);
  expect(await readEntries(out)).toMatchObject([{ text: shown, label: markup("l") }]);
  expect([await page.locator("#injected").count(), await overflows(page)]).toEqual([0, false]);
});
