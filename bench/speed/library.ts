// The library in each runtime, beside `sentiment`. Each runtime is a new process, which meets each post once.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "esbuild";
import type { Browser } from "playwright-core";
import { packageRoot } from "../../src/package-root.js";
import { launchChromium, launchFirefox } from "../../test/browser/chromium.js";
import { scratchPath, writeRows } from "../post-files.js";
import { builtEntry, otherKinds, trainedFile, tweets } from "./inputs.js";
import type { Round, Times } from "./library-round.js";
import { leastOf, type Part } from "./part.js";

type Texts = Pick<Round, "texts" | "forDeep">;

const root = fileURLToPath(packageRoot);
const script = scratchPath("round.mjs");
await build({
  entryPoints: ["bench/speed/library-round.ts"],
  bundle: true,
  format: "esm",
  outfile: script,
  logLevel: "error",
});

/** Runs a module's code, which finds its data in `input`, and gives the JSON that it prints. */
function runNode<Output>(program: string, code: string, input: unknown): Output {
  const read = 'const input = JSON.parse((await import("node:fs")).readFileSync(0, "utf8"));';
  const options = { cwd: root, input: JSON.stringify(input), encoding: "utf8" } as const;
  return JSON.parse(execFileSync(program, ["--input-type=module", "-e", read + code], options));
}

async function inNode(program: string, texts: Texts): Promise<Times> {
  const code = `console.log(JSON.stringify(await (await import("${pathToFileURL(script).href}")).timeLibrary(input)))`;
  return runNode(program, code, { ...texts, entry: builtEntry, trained: pathToFileURL(trainedFile).href });
}

async function inBrowser(browser: Browser, texts: Texts): Promise<Times> {
  const own = new Map(Object.entries({ "/round.js": script, "/trained.senttwi": trainedFile }));
  const server = createServer(({ url = "" }, response) => {
    const path = own.get(url) ?? (/^\/(dist|models)\/[\w.-]+$/.test(url) ? root + url : undefined);
    const type = url.endsWith(".js") ? "text/javascript" : path ? "application/octet-stream" : "text/html";
    // A page that is isolated has a finer clock.
    const isolated = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };
    response.writeHead(200, { "content-type": type, ...isolated });
    if (path) void readFile(path).then((bytes) => response.end(bytes));
    else response.end("<!doctype html>");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  try {
    const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    const page = await browser.newPage();
    await page.goto(origin);
    const round = JSON.stringify({
      ...texts,
      entry: `${origin}/dist/browser.js`,
      trained: `${origin}/trained.senttwi`,
    });
    own.set("/round.json", await writeRows("round.json", round, 0, String));
    return await page.evaluate(
      'import("/round.js").then(async ({ timeLibrary }) => timeLibrary(await (await fetch("/round.json")).json()))',
    );
  } finally {
    await browser.close();
    server.close();
  }
}

const setUp = (name: string): unknown =>
  execFileSync("bash", [`${root}scripts/${name}-env.sh`], { stdio: ["ignore", 2, 2] });

const runtimes: Record<string, (texts: Texts) => Promise<Times>> = {
  [`Node ${Number.parseInt(process.versions.node, 10)}`]: (texts) => inNode(process.execPath, texts),
  "Node 24": (texts) => (setUp("node24"), inNode(`${root}.setups/node24/bin/node`, texts)),
  Chromium: async (texts) => inBrowser(await launchChromium(), texts),
  Firefox: async (texts) => (setUp("firefox"), inBrowser(await launchFirefox(), texts)),
};

/** The milliseconds that a new process takes to import a package and label these posts one by one. */
const withLoading = (open: string, call: string, texts: readonly string[]) => async (): Promise<number> =>
  runNode(
    process.execPath,
    `const start = performance.now(), own = ${open}; for (const text of input) own.${call}(text); console.log(performance.now() - start);`,
    texts,
  );

export const part: Part = async function* (sized) {
  const unit = "times the speed of `sentiment`";
  const some = { tweets: tweets.slice(0, sized(96_000)) };
  const others = Object.entries(otherKinds).map(([kind, all]) => [kind, all.slice(0, sized(16_000))] as const);
  for (const [at, [runtime, run]] of Object.entries(runtimes).entries()) {
    const texts = at === 0 ? { ...some, ...Object.fromEntries(others) } : some;
    const { tweets: times, ...rest } = await run({ texts, forDeep: tweets.slice(-sized(80)) });
    yield { what: `${runtime}, \`classify\``, value: times.sentiment / times.classify, unit, least: 2 };
    yield { what: `${runtime}, \`classifyMany\``, value: times.sentiment / times.classifyMany, unit, least: 2.5 };
    for (const [kind, { sentiment, classifyMany }] of Object.entries(rest)) {
      yield { what: `${runtime}, \`classifyMany\` on ${kind}`, value: sentiment / classifyMany, unit };
    }
    const beside = "times the bundled model's time";
    yield { what: `${runtime}, a trained model`, value: times.trained / times.classifyMany, unit: beside, most: 2 };
    yield { what: `${runtime}, the deep model`, value: times.deep / times.classifyMany, unit: beside };
  }
  for (const [what, count, least] of [
    ["the first 10,000 posts, with loading", 10_000, 1.1],
    ["the first 10 posts, with loading", 10, undefined],
    ["import to first result", 1, 1],
  ] as const) {
    const [ours, theirs] = await leastOf(
      sized(7),
      withLoading('await (await import("senttwi")).load()', "classify", tweets.slice(0, count)),
      withLoading('new (await import("sentiment")).default()', "analyze", tweets.slice(0, count)),
    );
    yield { what, value: theirs / ours, unit, least };
  }
};
