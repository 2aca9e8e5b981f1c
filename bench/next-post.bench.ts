// The time from a key press to the next post in Chromium, with 100,000 posts loaded, beside a bare write to disk.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { inventPosts } from "../scripts/invented-posts.js";
import { print, table } from "../src/cli/terminal/terminal.js";
import { launchChromium } from "../test/browser/chromium.js";

const folder = mkdtempSync(join(tmpdir(), "senttwi-"));
const [input, out] = [join(folder, "posts.jsonl"), join(folder, "labels.csv")];
const posts = Array.from(inventPosts(100_000), ({ text }, id) => ({ id, text: `${text} (${id})` }));
writeFileSync(input, posts.map((post) => JSON.stringify(post)).join("\n"));

/** Presses a key in the page, and gives the milliseconds until it holds another post. */
const pressInPage = (key: string): Promise<number> =>
  new Promise((resolve) => {
    const [start, shown] = [performance.now(), document.querySelector("#post")];
    const observer = new MutationObserver(() => {
      if (document.querySelector("#post") === shown) return;
      observer.disconnect();
      resolve(performance.now() - start);
    });
    observer.observe(document.body, { childList: true, subtree: true });
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  });

const server = spawn(process.execPath, ["dist/cli.js", "label", input, "--out", out, "--port", "0"]);
const browser = await launchChromium();
try {
  const page = await browser.newPage();
  await page.goto(String(await once(server.stdout, "data")).replace("Listening on ", ""));
  await page.locator("#post").waitFor();
  const times = { "key press to next post": [] as number[], "writing the labels file alone": [] as number[] };
  // Five labels a second keep the model retraining all the time.
  for (let count = 0; count < 200; count++) {
    times["key press to next post"].push(await page.evaluate(pressInPage, String(1 + (count % 3))));
    const [bytes, start] = [readFileSync(out), performance.now()];
    writeFileSync(join(folder, "bare"), bytes, { flush: true });
    times["writing the labels file alone"].push(performance.now() - start);
    await setTimeout(200);
  }
  const quantiles = (values: number[]): string[] =>
    [0.5, 0.95, 1].map((share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1].toFixed(0));
  const rows = Object.entries(times).map(([name, values]) => [name, ...quantiles(values)]);
  print(table([["milliseconds", "median", "95th percentile", "longest"], ...rows]));
} finally {
  server.kill("SIGKILL");
  await browser.close();
  rmSync(folder, { recursive: true, force: true });
}
