// The deep model in the library, the command and the server. What it says of a text is tested in recipes/deep.

import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { describe, expect, onTestFinished, test } from "vitest";
import { load } from "../src/index.js";
import { fieldOf } from "../src/io/columns/columns.js";
import { readAllPosts } from "../src/io/read.js";
import { root, scratchFolder, senttwi } from "./command.js";
import { jsonLines, parseLines, scratchFile } from "./files.js";
import { startServer } from "./serving.js";

const [bundled, deep] = [await load(), await load("deep")];
const english = "The screen is lovely. The battery is awful.";
const spanish = "El pedido llegó tarde y nadie contesta el teléfono. Fatal.";
const greek = "Καλημέρα σε όλους τους φίλους μας";
const fileOf = (...texts) => scratchFile("posts.jsonl", jsonLines(...texts.map((text) => ({ text }))));
const resultsOf = ({ stdout }) =>
  parseLines(stdout).map(({ id: _id, text: _text, input: _input, ...result }) => result);

describe("the library", () => {
  test("gives emotions, signals, a language and an embedding", () => {
    const { emotions, signals, language } = deep.classify(spanish);
    expect(Object.keys(emotions).join(" ")).toBe("anger disgust fear joy sadness surprise");
    expect(Object.keys(signals).join(" ")).toBe("complaint request urgent abusive sarcastic promotional");
    expect(language).toBe("es");
    expect(deep.embed(english)).toHaveLength(384);
    const [lost, verloren, cake] = ["they lost my suitcase", "mein Koffer ist weg", "a recipe for cake"].map((text) =>
      deep.embed(text),
    );
    const product = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);
    expect(product(lost, verloren)).toBeGreaterThan(product(lost, cake) + 0.2);
  });

  test("finds nothing in an empty text, no language in emoji, and rejects a script that it lacks", () => {
    const [empty, emoji, unread] = deep.classifyMany(["", "😍😍", greek]);
    expect(empty).toMatchObject({ label: "neutral", emotions: { joy: 0 }, signals: { complaint: 0 } });
    expect([empty.language, emoji.language, emoji.rejected, unread.language]).toEqual(Array(4).fill(undefined));
    expect(unread).toMatchObject({ label: "neutral", rejected: true, unreadable: true, emotions: { joy: 0 } });
  });

  test.each([
    ["Bulgarian", "Пратката още не е пристигнала, а вече съм платил за нея и не знам къде е."],
    ["Croatian", "Paket još nije stigao, a već sam ga platio i ne znam gdje je."],
    ["Catalan", "El paquet encara no ha arribat, i això que el vaig pagar fa molts dies."],
    ["Tagalog", "Hindi pa dumarating ang padala kahit nagbayad na ako noong Lunes."],
  ])("rejects %s, though it is close to a language that it was taught", (_, text) => {
    expect(deep.classify(text).rejected).toBe(true);
  });
});

describe("the command", () => {
  test.each(["1", "2"])("on %s threads gives the library's targets, sentences and words", (jobs) => {
    const asked = ["--target", "battery", "--sentences", "--explain", "--jobs", jobs];
    expect(resultsOf(senttwi(["classify", fileOf(english), "--model", "deep", ...asked]))).toEqual([
      {
        ...deep.explain(english),
        sentences: deep.classifySentences(english),
        targets: { battery: deep.explain(english, "battery") },
      },
    ]);
  });

  test.each(["csv", "xlsx", "parquet"])("writes a column for each emotion and signal in %s", async (to) => {
    const out = join(scratchFolder(), `out.${to}`);
    senttwi(["classify", fileOf(spanish, greek), "--model", "deep", "--out", out]);
    const [read, unread] = await readAllPosts(out, { labels: "predicted" });
    const { label, emotions, signals, language } = deep.classify(spanish);
    expect(Number(fieldOf(read, "emotion_anger"))).toBeCloseTo(emotions.anger, 3);
    expect(Number(fieldOf(read, "signal_urgent"))).toBeCloseTo(signals.urgent, 3);
    expect([read.text, read.label, fieldOf(read, "language")]).toEqual([spanish, label, language]);
    expect(fieldOf(unread, "emotion_anger") ?? "").toBe("");
  });

  test.each(["1", "2"])("with no --model, on %s threads, hands over what the bundled model cannot read", (jobs) => {
    const run = senttwi(["classify", fileOf(english, spanish), fileOf(spanish, greek), "--jobs", jobs]);
    const handed = [spanish, spanish, greek].map((text) => ({ ...deep.classify(text), model: "deep" }));
    expect(resultsOf(run)).toEqual([bundled.classify(english), ...handed]);
    expect(run.stderr.match(/slower.*--model bundled/g)).toHaveLength(1);
    expect(run.stderr).toMatch(/deep model does not read: 1 /);
  });

  test("gives the same bytes on any threads where only some blocks have such a post", () => {
    const texts = Array.from({ length: 20_000 }, (_, row) => (row % 11_000 === 7 ? spanish : `${english} ${row}`));
    const file = fileOf(...texts);
    const [one, ...others] = [["--jobs", "1"], ["--jobs", "3"], []].map((jobs) => senttwi(["classify", file, ...jobs]));
    expect(one.stdout.match(/"model":"deep"/g)).toHaveLength(2);
    expect(others.map(({ stdout }) => stdout === one.stdout)).toEqual([true, true]);
  });

  test("hands over every sentence of such a post, however short", () => {
    const { stdout } = senttwi(["classify", fileOf(spanish), "--sentences", "--to", "csv"]);
    expect(parse(stdout, { columns: true }).map((row) => Number(row.sentiment_score))).toEqual(
      deep.classifySentences(spanish).map(({ score }) => score),
    );
  });

  test("--model bundled skips those posts, and --fallback deep takes the unsure ones too", () => {
    const skipping = senttwi(["classify", fileOf(spanish), "--model", "bundled"]);
    expect(resultsOf(skipping)).toEqual([bundled.classify(spanish)]);
    expect(skipping.stderr).not.toContain("slower");
    const both = senttwi(["classify", fileOf("I love it!", english), "--fallback", "deep", "--below", "0.9"]);
    expect(resultsOf(both)).toEqual([
      { ...bundled.classify("I love it!"), model: "bundled" },
      { ...deep.classify(english), model: "deep" },
    ]);
  });

  test("opens the file only for a post that needs it, and says so if it is damaged or missing", () => {
    const copy = scratchFolder();
    for (const part of ["dist", "package.json", "models/bundled.senttwi"])
      cpSync(join(root, part), join(copy, part), { recursive: true });
    symlinkSync(join(root, "node_modules"), join(copy, "node_modules"));
    const classify = (text) =>
      spawnSync(process.execPath, [join(copy, "dist/cli.js"), "classify", "--text", text], { encoding: "utf8" });
    expect(classify(english)).toMatchObject({ status: 0, stderr: "" });
    expect(classify(spanish)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/deep\.senttwi.*\nInstall senttwi again/),
    });
    const bytes = readFileSync(join(root, "models/deep.senttwi"));
    bytes[20e6] ^= 1;
    writeFileSync(join(copy, "models/deep.senttwi"), bytes);
    expect(classify(spanish)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/damaged.*\nInstall senttwi again\.\n$/),
    });
  });
});

test("the server explains a post that it hands over by the deep model, and answers others meanwhile", async () => {
  const server = await startServer();
  onTestFinished(() => server.child.kill());
  const ask = async (body) =>
    (await (await fetch(`${server.url}/classify`, { method: "POST", body: JSON.stringify(body) })).json()).results;
  expect(await ask({ texts: [spanish], explain: true })).toEqual([{ ...deep.explain(spanish), model: "deep" }]);
  const long = ask({ texts: [Array.from({ length: 100 }, (_, day) => `${day}: ${spanish}`).join(" ")] });
  const quick = ask({ texts: [english] }).then(() => ask({ texts: [english] }));
  expect(await Promise.race([long, quick])).toEqual([bundled.classify(english)]);
  expect(await long).toMatchObject([{ model: "deep" }]);
});

test("on one thread, the deep model answers a quick request before slow ones that came first", async () => {
  const server = await startServer(["--model", "deep", "--jobs", "1"]);
  onTestFinished(() => server.child.kill("SIGKILL"));
  const ask = async (texts) =>
    (await (await fetch(`${server.url}/classify`, { method: "POST", body: JSON.stringify({ texts }) })).json()).results;
  const slow = [1, 2].map((client) => ask(Array.from({ length: 60 }, (_, day) => `${client} ${day}: ${spanish}`)));
  for (const each of slow) each.catch(() => {});
  await fetch(`${server.url}/health`);
  expect(await Promise.race([...slow, ask([english])])).toEqual([deep.classify(english)]);
});
