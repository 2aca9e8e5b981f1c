// The time from a key press to the next post in Chromium, with 100,000 posts loaded.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { launchChromium } from "../../test/browser/chromium.js";
import { scratchPath, writeTexts } from "../post-files.js";
import { take, tweets } from "./inputs.js";
import { type Part, quantile } from "./part.js";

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

export const part: Part = async function* (sized) {
  const input = await writeTexts(take(tweets, sized(100_000)));
  for (const base of ["bundled", "deep"]) {
    const options = ["--base", base, "--out", scratchPath("labels.csv"), "--port", "0"];
    const browser = await launchChromium();
    const server = spawn(process.execPath, ["dist/cli.js", "label", input, ...options]);
    const times: number[] = [];
    try {
      const address = once(server.stdout, "data");
      const page = await browser.newPage();
      await page.goto(String(await address).replace("Listening on ", ""));
      await page.locator("#post").waitFor();
      // Five labels a second keep the model embedding or retraining all the time.
      while (times.length < sized(60)) {
        times.push(await page.evaluate(pressInPage, String(1 + (times.length % 3))));
        await setTimeout(200);
      }
    } finally {
      server.kill("SIGKILL");
      await browser.close();
    }
    yield { what: `a key press with \`--base ${base}\`, the median`, value: quantile(times, 0.5), unit: "ms" };
    yield { what: "the same, the longest", value: quantile(times, 1), unit: "ms" };
  }
};
