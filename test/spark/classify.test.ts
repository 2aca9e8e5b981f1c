import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { expect, onTestFinished, test, vi } from "vitest";
import { load, train } from "../../src/index.js";
import { fieldOf } from "../../src/io/columns/columns.js";
import { readAllPosts } from "../../src/io/read.js";
import { cli, root, scratchFolder, senttwi } from "../command.js";
import { jsonLines, parseLines } from "../files.js";
import { family, isExecutor, listeningAddresses } from "./processes.js";

const reference = realpathSync(join(root, ".reference"));
const python = join(reference, "bin/python");
const java = join(reference, "lib/jvm");
const command = `${process.execPath} ${cli}`;

const texts = [
  "love it 😍👩‍👩‍👧",
  "awful\nreally\r\nawful",
  "tab\tin it",
  '"fine", I\\n guess ',
  "=1+1",
  "@wren late\u2028again",
  "@wren SUM(1)",
  "Die Landung war gut, aber das Essen war leider kalt",
  "",
];
const rows = Array.from({ length: 3000 }, (_, row) => ({
  id: `190000000000000${1000 + row}`,
  text: texts[row % texts.length].repeat(1 + (row % 3)),
  sentiment: "mine",
}));

/** Starts the job with every port on loopback, and all that it writes inside `folder`. */
function submit(folder, master, args, job = join(root, "integrations/spark/classify.py")) {
  // A standalone worker keeps its executors' folders under SPARK_HOME.
  const home = join(folder, "spark");
  mkdirSync(home);
  for (const part of ["bin", "jars", "python"]) {
    symlinkSync(join(reference, "lib/python3.11/site-packages/pyspark", part), join(home, part));
  }
  const javaOptions = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";
  const settings = Object.entries({
    "spark.driver.host": "127.0.0.1",
    "spark.driver.bindAddress": "127.0.0.1",
    "spark.ui.enabled": false,
    "spark.local.dir": folder,
    "spark.driver.extraJavaOptions": javaOptions,
    "spark.executor.extraJavaOptions": javaOptions,
    "spark.sql.execution.arrow.maxRecordsPerBatch": 200,
  }).flatMap(([key, value]) => ["--conf", `${key}=${value}`]);
  const child = spawn(join(home, "bin/spark-submit"), ["--master", master, ...settings, job, ...args], {
    cwd: folder,
    env: {
      ...process.env,
      ...(existsSync(java) && { JAVA_HOME: java }),
      TZ: "America/New_York",
      PYSPARK_PYTHON: python,
      SPARK_HOME: home,
      SPARK_SCALA_VERSION: "2.13",
      SPARK_LOCAL_IP: "127.0.0.1",
      SPARK_LOCAL_HOSTNAME: "localhost",
    },
  });
  let log = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (log += text));
  onTestFinished(() => child.kill());
  return { child, ended: once(child, "exit").then(([status]) => ({ status, log })) };
}

async function expectLocalRows(output, modelArguments = []) {
  const local = parseLines(senttwi(["classify", ...modelArguments], { input: jsonLines(...rows) }).stdout);
  const labels = Object.keys(local[0].scores);
  const parts = readdirSync(output).filter((name) => name.startsWith("part-"));
  const posts = (await Promise.all(parts.map((name) => readAllPosts(join(output, name))))).flat();
  const found = posts.map((post) => ({
    id: post.id,
    text: post.text,
    label: fieldOf(post, "sentiment_2"),
    score: fieldOf(post, "sentiment_score") && Number(fieldOf(post, "sentiment_score")),
    scores: Object.fromEntries(
      labels.map((label) => [label, fieldOf(post, `p_${label}`) && Number(fieldOf(post, `p_${label}`))]),
    ),
    input: { sentiment: fieldOf(post, "sentiment") },
  }));
  expect(found.toSorted((a, b) => a.id.localeCompare(b.id))).toEqual(
    local.map(({ id, text, label, score, scores, unreadable, input }) => {
      const blank = { label: "", score: "", scores: Object.fromEntries(labels.map((name) => [name, ""])) };
      return { id, text, input, ...(unreadable ? blank : { label, score, scores }) };
    }),
  );
}

test("on a cluster, Parquet gives a local run's rows, each once, though an executor is killed midway", async () => {
  const folder = scratchFolder();
  const toParquet =
    "import sys, pyarrow.json, pyarrow.parquet; table = pyarrow.json.read_json(sys.stdin.buffer); " +
    "pyarrow.parquet.write_table(table.set_column(0, 'id', table['id'].cast('int64')), 'posts.parquet')";
  execFileSync(python, ["-c", toParquet], { cwd: folder, input: jsonLines(...rows) });
  const examples = texts.map((text, index) => ({ text, label: ["praise", "complaint", "question"][index % 3] }));
  const model = join(folder, "mine.senttwi");
  await (await train(examples, { config: "naive-bayes" })).save(model);
  // Of the first partition to start, only a batch and a half of results come through.
  const stalling = `echo "$*" >> ${folder}/calls
    if [[ "$*" == *--from* ]] && mkdir ${folder}/claimed 2>/dev/null; then
      ${command} "$@" | { sed -u 300q; echo $$ > ${folder}/pid; mv ${folder}/pid ${folder}/stalled; cat > /dev/null; }
    else exec ${command} "$@"; fi`;
  writeFileSync(join(folder, "stalling.sh"), stalling);

  const options = ["--model", model, "--command", `bash ${folder}/stalling.sh`, "--partitions", "4"];
  const { child, ended } = submit(folder, "local-cluster[2,1,1024]", [
    "posts.parquet",
    join(folder, "out"),
    ...options,
  ]);
  const isReady = () => existsSync(join(folder, "stalled")) && family(child.pid).filter(isExecutor).length === 2;
  await vi.waitUntil(() => isReady() || child.exitCode !== null, { timeout: 400_000, interval: 500 });
  if (child.exitCode !== null) expect.fail((await ended).log);

  const addresses = listeningAddresses(family(child.pid));
  expect(addresses.length).toBeGreaterThan(3);
  expect(addresses.filter((address) => !/^(0{16}FFFF0000)?0100007F$|^0{24}01000000$/.test(address))).toEqual([]);
  const stalled = Number(readFileSync(join(folder, "stalled"), "utf8"));
  process.kill(
    family(child.pid).find((pid) => isExecutor(pid) && family(pid).includes(stalled)),
    "SIGKILL",
  );

  const { status, log } = await ended;
  expect(status, log).toBe(0);
  expect(log).toMatch(/Lost executor \d/);
  // Every task, the one that ran again too, took the copy of the model that Spark had sent.
  const tasks = readFileSync(join(folder, "calls"), "utf8").match(/--model .* --from/g);
  expect(tasks.length).toBeGreaterThan(4);
  expect(tasks.filter((call) => call.includes(model))).toEqual([]);
  await expectLocalRows(join(folder, "out"), ["--model", model]);
});

test.each([
  ["csv", "jsonl", stringify(rows, { header: true })],
  ["jsonl", "csv", jsonLines(...rows)],
])("from %s to %s gives a local run's rows", async (from, to, content) => {
  const folder = scratchFolder();
  writeFileSync(join(folder, `posts.${from}`), content);
  const { status, log } = await submit(folder, "local[1]", [`posts.${from}`, "out", "--to", to, "--command", command])
    .ended;
  expect(status, log).toBe(0);
  await expectLocalRows(join(folder, "out"));
});

test("what pandas writes, nested JSON and a dotted text column are read", async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "index.csv"), ",text\n0,Lovely soup\n");
  const nested = '{"id":1900000000000000101,"post":{"body":"@ann lovely soup"},"tags":["a"]}\n{"id":2,"post":null}\n';
  writeFileSync(join(folder, "nested.jsonl"), nested);
  // One session runs all the jobs, since starting Spark takes longer than they do.
  const jobs = `
import sys, pyarrow as pa, pyarrow.parquet as pq
sys.path.append(${JSON.stringify(join(root, "integrations/spark"))})
sys.dont_write_bytecode = True
import classify
from pyspark import cloudpickle
cloudpickle.register_pickle_by_value(classify)
classify.SparkSession.stop = lambda _: None
times = lambda count, zone=None: pa.array([count], pa.timestamp("ns", zone))
second = 1741082400 * 10**9
pq.write_table(pa.table({"a.b": ["Lovely soup"], "local": times(second + 5000), "utc": times(second, "UTC"), "fine": times(second + 1)}), "times.parquet")
for call in ["index.csv a", "index.csv b --to csv", "nested.jsonl c --to csv --text-column post.body", "times.parquet d --to jsonl --text-column a.b", "index.csv e --to jsonl --model deep"]:
    sys.argv = ["classify.py", *call.split(), "--command", ${JSON.stringify(command)}]
    classify.main()
`;
  writeFileSync(join(folder, "jobs.py"), jobs);
  const { status, log } = await submit(folder, "local[1]", [], "jobs.py").ended;
  expect(status, log).toBe(0);
  const part = (name) =>
    join(
      folder,
      name,
      readdirSync(join(folder, name)).find((file) => file.startsWith("part-")),
    );
  for (const name of ["a", "b"]) {
    const [{ layout, values }] = await readAllPosts(part(name));
    expect([layout.columns.slice(0, 3), values.slice(0, 3)]).toEqual([
      ["", "text", "sentiment"],
      ["0", "Lovely soup", "positive"],
    ]);
  }
  expect(parse(readFileSync(part("c")), { columns: true })).toMatchObject([
    { id: "1900000000000000101", post: '{"body":"@ann lovely soup"}', tags: '["a"]', sentiment: "positive" },
    { id: "2", post: "", sentiment: "neutral" },
  ]);
  const { label, emotions, signals, language } = (await load("deep")).classify("Lovely soup");
  expect(JSON.parse(readFileSync(part("e"), "utf8"))).toMatchObject({
    sentiment: label,
    emotion_joy: emotions.joy,
    signal_promotional: signals.promotional,
    language,
  });
  expect(readFileSync(part("d"), "utf8")).toContain(
    '"local":"2025-03-04T10:00:00.000005","utc":"2025-03-04T10:00:00.000000Z","fine":1741082400000000001,"sentiment":"positive"',
  );
});
