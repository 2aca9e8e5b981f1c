// What the command writes, as pyarrow, pandas and openpyxl read it.
import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { cli, root, scratchFolder } from "../command.js";

/** Runs Python in a folder with the examples and the typed fixtures. `classify` gives its output's name. */
function python(code) {
  const cwd = scratchFolder();
  cpSync(join(root, "examples"), join(cwd, "examples"), { recursive: true });
  for (const name of ["types.parquet", "types.xlsx"]) cpSync(join(root, "test/fixtures", name), join(cwd, name));
  writeFileSync(join(cwd, "senttwi"), `#!/bin/sh\nexec "${process.execPath}" "${cli}" "$@"\n`, { mode: 0o755 });
  const start = `
import subprocess, openpyxl, pyarrow as pa, pyarrow.parquet as pq
from datetime import date, datetime, time
def classify(*arguments):
    subprocess.run(["senttwi", "classify", *arguments[:-1], "--out", arguments[-1]], check=True)
    return arguments[-1]
def equal(found, wanted):
    assert repr(found) == repr(wanted), f"{found!r}\\nis not\\n{wanted!r}"
`;
  const env = { ...process.env, PATH: cwd + delimiter + process.env.PATH, TZ: "America/New_York" };
  const { status, stderr } = spawnSync(join(root, ".reference/bin/python"), ["-c", start + code], {
    cwd,
    env,
    encoding: "utf8",
  });
  expect(status, stderr).toBe(0);
}

test("from Parquet to Parquet, every column keeps its type and its values", () => {
  python(`
given, written = pq.read_table("types.parquet"), pq.read_table(classify("types.parquet", "--jobs", "2", "out.parquet"))
for name in given.column_names:
    equal((written[name].type, written[name].to_pylist()), (given[name].type, given[name].to_pylist()))
equal([str(field.type) for field in written.schema][given.num_columns :], ["string", *["double"] * 4])

old = pa.table({"text": [b"fine"], "seen": [datetime(9999, 12, 31, 1, 2, 3, 4)], "by_hour": pa.array([[(7, 1)]], pa.map_(pa.int8(), pa.int8()))})
pq.write_table(old, "old.parquet", use_deprecated_int96_timestamps=True)
row = pq.read_table(classify("old.parquet", "out.parquet")).to_pylist()[0]
equal([row["text"], row["seen"].isoformat(), row["by_hour"]], ["fine", "9999-12-31T01:02:03.000004+00:00", '{"7":1}'])

pq.write_table(given.slice(0, 0), "none.parquet")
equal(pq.read_table(classify("none.parquet", "out.parquet")).schema.types, written.schema.types)
`);
});

test("Parquet of many row groups is whole, and takes its types from xlsx and JSON", () => {
  python(`
many = pa.table({"id": range(2000), "text": ["fine"] * 2000, "note": [f"{row} " * 1500 for row in range(2000)]})
pq.write_table(many, "many.parquet")
written = pq.ParquetFile(classify("many.parquet", "out.parquet"))
assert written.num_row_groups > 1 and written.read(many.column_names).equals(many)

row = pq.read_table(classify("types.xlsx", "out.parquet")).to_pylist()[1]
equal([row[name] for name in ["topic", "date", "seen", "code", "share", "flag", "id"]], ["trains", date(2025, 3, 5), datetime(2025, 3, 5), "007", 1.0, False, 2])

open("a.jsonl", "w").write('{"text":"a","likes":1,"rate":1,"mixed":1}\\n' * 5000 + '{"text":"b","rate":0.5,"mixed":"x"}\\n')
table = pq.read_table(classify("a.jsonl", "out.parquet"), columns=["likes", "rate", "mixed"])
equal(table.to_pylist()[-2:], [{"likes": 1, "rate": 1.0, "mixed": "1"}, {"likes": None, "rate": 0.5, "mixed": "x"}])
`);
});

test("from xlsx to xlsx, every cell keeps its value, its format, its link and its merging", () => {
  python(`
given, written = (openpyxl.load_workbook(name).active for name in ["types.xlsx", classify("types.xlsx", "out.xlsx")])
facts = lambda cell: (cell.value, cell.data_type, cell.number_format, cell.hyperlink and cell.hyperlink.target)
for row in given:
    equal([facts(written[cell.coordinate]) for cell in row], [facts(cell) for cell in row])
equal([str(written.merged_cells), written.freeze_panes, written.auto_filter.ref], ["A2:A3", "A2", "A1:R3"])
equal([round(cell.value, 3) for cell in written[2][-4:]], [cell.value for cell in written[2][-4:]])
`);
});

test("in xlsx, dates and numbers are real ones wherever Excel keeps all their digits", () => {
  python(`
names, *rows = openpyxl.load_workbook(classify("types.parquet", "out.xlsx")).active.values
found = dict(zip(names, zip(*rows[:2])))
wanted = {
    "price": (19.9, -0.05),
    "total": ("12345678901234567.89", 1.15),
    "day": (datetime(2025, 3, 4), datetime(1969, 12, 31)),
    "local": ("2025-03-04T10:00:00.123456", datetime(1969, 12, 31, 23, 59, 59, 500000)),
    "clock": (time(9, 30), "23:59:59.999999"),
    "card": ("1234567890123456", -123456789012),
    "zip": ("2134", "02134"),
    "flag": (True, False),
}
equal({name: found[name] for name in wanted}, wanted)
`);
});

test("the guide to pandas runs, and its changed types can be restored", () => {
  const blocks = readFileSync(join(root, "docs/guides/pandas.md"), "utf8").match(/(?<=^```python\n).*?(?=^```$)/gms);
  python(`${blocks.join("\n")}
pd.testing.assert_frame_equal(labelled.astype(posts.dtypes)[posts.columns], posts)
posts = pd.DataFrame({"text": ["a", None], "kind": pd.Categorical(["x", "y"]), "wait": pd.to_timedelta(["1s", "2h"]), "likes": pd.array([1, None])})
posts.to_parquet("posts.parquet")
labelled = pd.read_parquet(classify("posts.parquet", "out.parquet"))
pd.testing.assert_frame_equal(labelled.astype(posts.dtypes)[posts.columns], posts)
equal(len(sentiment(posts["text"])), 2)
`);
});
