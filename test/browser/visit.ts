import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { launchChromium, launchFirefox } from "./chromium.js";

/** Markup that would show, by a request or an element, if a page took it for more than text. */
export const markup = (name) => `</script><!--<script>"'><img src=x id=injected onerror=alert(1)>${name}&amp;`;

/** Starts Chromium, or Firefox if TEST_BROWSER says so, for a file of tests, and gives the function that opens a page in it. */
export function useChromium() {
  let browser;
  beforeAll(async () => {
    browser = await (process.env.TEST_BROWSER === "firefox" ? launchFirefox() : launchChromium());
  });
  afterAll(() => browser?.close());

  /** The test fails if the page throws, logs an error that is not `allowed`, or asks for anything from elsewhere. */
  return async function visit(url, { allowed, ...options } = {}) {
    const context = await browser.newContext(options);
    const [faults, requests] = [[], []];
    context.on("weberror", (error) => allowed?.test(error.error().message) || faults.push(error.error().message));
    context.on("dialog", (dialog) => faults.push(`a dialog: ${dialog.message()}`));
    context.on("console", (message) => {
      if (["error", "warning"].includes(message.type()) && !allowed?.test(message.text())) faults.push(message.text());
    });
    context.on("request", (request) => requests.push(request.url()));
    const own = url.startsWith("file:") ? url.split("#")[0] : `${new URL(url).origin}/`;
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
      expect(requests.filter((asked) => !asked.startsWith(own))).toEqual([]);
    });
    const page = await context.newPage();
    await page.goto(url);
    return { page, requests };
  };
}

/** Whether a page is wider than its window. */
export const overflows = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth > document.documentElement.clientWidth);
