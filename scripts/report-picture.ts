// Makes docs/guides/report.png from invented posts. After a build: npx tsx scripts/report-picture.ts
import { execFileSync } from "node:child_process";
import { mkdirSync, statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { launchChromium } from "../test/browser/chromium.js";
import { inventSubjectPosts } from "./invented-subjects.js";

const [html, picture] = [".scratch/trams.html", "docs/guides/report.png"];
for (const folder of [".scratch", "docs"]) mkdirSync(folder, { recursive: true });
const title = "Tram lines, in invented posts";
const options = ["--group-by", "line", "--themes", "--title", title, "--out", html];
execFileSync(process.execPath, ["dist/cli.js", "report", ...options], {
  input: Array.from(inventSubjectPosts(800), (post) => JSON.stringify(post)).join("\n"),
});

const browser = await launchChromium();
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 2000 } });
  await page.goto(pathToFileURL(html).href);
  await page.locator("#time .chart svg").first().waitFor();
  const height = await page.locator("#groups").evaluate((groups) => groups.getBoundingClientRect().top);
  await page.screenshot({ path: picture, clip: { x: 48, y: 12, width: 1184, height: height - 13 } });
} finally {
  await browser.close();
}
const kilobytes = Math.ceil(statSync(picture).size / 1000);
console.log(`Wrote ${picture}, ${kilobytes} KB.`);
if (kilobytes > 300) throw new Error("The picture must stay under 300 KB.");
