import { once } from "node:events";
import {
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { serve } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import * as esbuild from "esbuild";
import { Hono } from "hono";
import * as vite from "vite";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { load, train } from "../../dist/index.js";
import { inventPosts } from "../../scripts/invented-posts.js";
import { root } from "../command.js";
import { useChromium } from "./visit.js";

const visit = useChromium();
const unusual = [
  "",
  "𝓁𝑜𝓋𝑒 it 👩‍👩‍👧 :-)",
  "İSTANBUL wasn’t baaaad &amp; 你好",
  "__proto__ constructor",
  "\ud83d alone",
];
const posts = [...inventPosts(300)];
const texts = [...posts.map(({ text }) => text), ...unusual];
const examples = posts.map(({ text, line }) => ({ text, label: line }));

// A user's project, with a copy of the package as npm would install it: bundlers treat a link differently.
let project;
beforeAll(() => {
  project = realpathSync(mkdtempSync(join(tmpdir(), "senttwi-")));
  const installed = join(project, "node_modules/senttwi");
  for (const part of ["package.json", "dist", "models"]) {
    cpSync(join(root, part), join(installed, part), { recursive: true });
  }
  symlinkSync(join(root, "node_modules"), join(installed, "node_modules"), "junction");
  cpSync(join(root, "examples/browser"), project, { recursive: true });
  writeFileSync(join(project, "package.json"), '{ "type": "module", "dependencies": { "senttwi": "*" } }');
});
afterAll(() => rmSync(project, { recursive: true, force: true }));

async function serveFolder(folder, { answersAll = false, before = (_context, next) => next() } = {}) {
  const app = new Hono().use(before, serveStatic({ root: folder }));
  if (answersAll) app.get("*", serveStatic({ root: folder, path: "index.html" }));
  const server = serve({ fetch: app.fetch, hostname: "127.0.0.1", port: 0 });
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, "listening");
  return `http://127.0.0.1:${server.address().port}/`;
}

/** Bundles a script with esbuild, and opens a page that runs it. */
async function openBundle(contents, options, serving) {
  const outdir = mkdtempSync(join(project, "site-"));
  const stdin = { contents, resolveDir: project };
  await esbuild.build({ stdin, bundle: true, outfile: join(outdir, "main.js"), logLevel: "error", ...options });
  writeFileSync(
    join(outdir, "index.html"),
    '<!doctype html><link rel="icon" href="data:,"><script type="module" src="main.js"></script>',
  );
  return (await visit(await serveFolder(outdir, serving), { allowed: /404/ })).page;
}

async function expectExampleWorks(url) {
  const { page } = await visit(url);
  const shown = (id) => expect.poll(() => page.locator(id).textContent(), { timeout: 60_000 });
  // The third post is in German.
  await shown("#labels").toBe("positive\nnegative\nno answer");
  const lines = texts.filter((text) => text.isWellFormed());
  // In Firefox, `fill` would type all of this key by key.
  await page.locator("#posts").evaluate((field, value) => {
    field.value = value;
    field.dispatchEvent(new Event("input"));
  }, lines.join("\n"));
  await shown("#labels").toBe(
    (await load())
      .classifyMany(lines)
      .map(({ label, rejected }) => (rejected ? "no answer" : label))
      .join("\n"),
  );
}

test("the example, built by Vite, holds the library and the model once, and gives Node's labels", async () => {
  const warnings = [];
  const customLogger = { ...vite.createLogger("silent"), warn: (warning) => warnings.push(warning) };
  await vite.build({ root: project, logLevel: "warn", customLogger });
  expect(warnings.join()).not.toContain("externalized");
  const assets = readdirSync(join(project, "dist/assets")).map((name) => join(project, "dist/assets", name));
  expect(assets.filter((path) => path.endsWith(".senttwi") && path.includes("bundled"))).toHaveLength(1);
  expect(assets.filter((path) => readFileSync(path).includes("wasm-unsafe-eval"))).toHaveLength(1);
  await expectExampleWorks(await serveFolder(join(project, "dist")));
});

test("the example runs on Vite's development server", async () => {
  const server = await vite.createServer({ root: project, logLevel: "error", server: { host: "127.0.0.1", port: 0 } });
  onTestFinished(() => server.close());
  await expectExampleWorks((await server.listen()).resolvedUrls.local[0]);
});

test("bundled by esbuild, it explains and trains as Node does, in a page and in a worker", async () => {
  const script = `
    import { load, train } from "senttwi";
    import modelUrl from "senttwi/bundled.senttwi";
    self.run = async ({ texts, examples }) => {
      const model = await load(modelUrl);
      const trained = await train(examples);
      const own = await load(trained.toBytes());
      return { explained: texts.map((text) => model.explain(text)), own: own.classifyMany(texts) };
    };
    if (!self.document) self.onmessage = async ({ data }) => self.postMessage(await self.run(data));`;
  const page = await openBundle(script, { format: "esm", loader: { ".senttwi": "file" } });
  const inPage = await page.evaluate((job) => self.run(job), { texts, examples });
  const inWorker = await page.evaluate(
    (job) =>
      new Promise((resolve, reject) => {
        const worker = new Worker("main.js", { type: "module" });
        Object.assign(worker, { onmessage: ({ data }) => resolve(data), onerror: reject }).postMessage(job);
      }),
    { texts, examples },
  );
  expect(inWorker).toEqual(inPage);

  const [model, own] = [await load(), await train(examples, { jobs: 1 })];
  for (const [index, text] of texts.entries()) {
    const { label, score, coverage, tokens } = model.explain(text);
    const spans = tokens.map(({ start, end }) => ({ start, end }));
    expect(inPage.explained[index]).toMatchObject({ label, score: expect.closeTo(score, 6), coverage, tokens: spans });
  }
  const labelsOf = (results) => results.slice(0, posts.length).map(({ label }) => label);
  expect(labelsOf(inPage.own)).toEqual(labelsOf(own.classifyMany(texts)));
});

test.each([
  { format: "esm", answersAll: false },
  { format: "esm", answersAll: true },
  { format: "iife", answersAll: false },
])(
  "where esbuild has not copied the model, load() says what to do ($format, $answersAll)",
  async ({ format, answersAll }) => {
    const page = await openBundle('import { load } from "senttwi"; self.load = load;', { format }, { answersAll });
    expect(await page.evaluate(() => self.load().catch(({ message }) => message))).toContain("--loader:.senttwi=file");
  },
);

/** Opens a page with no bundler, and gives what its script shows. */
async function showBare(expression, { policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'", before }) {
  writeFileSync(
    join(project, "bare.js"),
    `import { load } from "./node_modules/senttwi/dist/browser.js";
    import { classify } from "./node_modules/senttwi/dist/english.js";
    const failure = async (attempt) => { try { await attempt(); } catch ({ message }) { return message; } };
    document.querySelector("output").value = ${expression};`,
  );
  writeFileSync(
    join(project, "bare.html"),
    `<!doctype html><meta http-equiv="Content-Security-Policy" content="${policy}; img-src data:">
    <link rel="icon" href="data:,"><output></output><script type="module" src="bare.js"></script>`,
  );
  const { page } = await visit(`${await serveFolder(project, { before })}bare.html`, { allowed: /503|unsafe-eval/ });
  const shown = () => page.locator("output").textContent();
  await expect.poll(shown, { timeout: 120_000 }).not.toBe("");
  return shown();
}

test("with no bundler, under a policy that allows WebAssembly, it classifies at once and loads a File", async () => {
  const fromFile = 'await load(new File([(await load()).toBytes()], "mine.senttwi"))';
  const shown = await showBare(`classify("I love it").label + " " + (${fromFile}).classify("I hate it").label`, {});
  expect(shown).toBe("positive negative");
});

test("a page fetches the deep model only when asked, with progress, and gets Node's scores", async () => {
  const fetched = [];
  const before = (context, next) => {
    if (/\.senttwi$|-encoder-/.test(context.req.path)) fetched.push(context.req.path.split("/").at(-1));
    return next();
  };
  await showBare('(await load()).classify("good").label', { before });
  expect(fetched).toEqual(["bundled.senttwi"]);

  const text = "Seit Montag kein Internet. Hilfe!";
  const loading = 'await load("deep", { onProgress: (_, done, total) => (self.shares ??= []).push(done / total) })';
  const shown = await showBare(`JSON.stringify([(${loading}).classify("${text}"), self.shares])`, {});
  const [[prediction, shares], own] = [JSON.parse(shown), (await load("deep")).classify(text)];
  expect(prediction).toMatchObject({ label: own.label, language: own.language, score: expect.closeTo(own.score, 10) });
  expect([shares[0] < 1, shares.at(-1)]).toEqual([true, 1]);
});

test("Vite copies the deep model for load, and not for senttwi/english", async () => {
  async function assetsOf(script) {
    const folder = mkdtempSync(join(project, "app-"));
    writeFileSync(join(folder, "index.html"), `<script type="module">${script}</script>`);
    const { output } = await vite.build({ root: folder, logLevel: "error", build: { write: false } });
    return output.map(({ fileName }) => fileName).join();
  }
  expect(await assetsOf('import { load } from "senttwi"; self.deep = load("deep");')).toMatch(/deep.*\.senttwi/);
  expect(await assetsOf('import { classify } from "senttwi/english"; classify("a");')).not.toMatch(/senttwi|encoder/);
});

test("the guide's page with no bundler runs under the guide's own policy", async () => {
  const guide = readFileSync(join(root, "docs/guides/browser.md"), "utf8");
  const section = guide.slice(guide.indexOf("## With no bundler"));
  const block = (language) => new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "s").exec(section)[1];
  writeFileSync(join(project, "guide.html"), block("html"));
  writeFileSync(join(project, /src="(.*?)"/.exec(block("html"))?.[1] ?? "none.js"), block("ts"));
  const before = (context, next) => {
    context.header("Content-Security-Policy", /default-src [^`\n]*/.exec(guide)[0]);
    return context.req.path === "/favicon.ico" ? context.body(null, 204) : next();
  };
  const { page } = await visit(`${await serveFolder(project, { before })}guide.html`);
  await expect.poll(() => page.locator("output").textContent(), { timeout: 60_000 }).toBe("positive");
});

test("under default-src 'self', both entry points name 'wasm-unsafe-eval'", async () => {
  const both = 'await failure(load) + await failure(() => classify("good"))';
  const shown = await showBare(both, { policy: "default-src 'self'" });
  expect(shown.match(/add 'wasm-unsafe-eval'/g)).toHaveLength(2);
  expect(shown).not.toContain("Upgrade");
});

test("a failed download says so, and does not blame the bundler", async () => {
  const before = async (context, next) => (context.req.path.endsWith(".senttwi") ? context.text("", 503) : next());
  const shown = await showBare("await failure(load)", { before });
  expect(shown).toMatch(/download of the model failed: the server answered 503/);
  expect(shown).not.toContain("bundler");
});
