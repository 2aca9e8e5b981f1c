"""Classifies a table on Apache Spark, by streaming each partition through the senttwi command.

Example:
  spark-submit classify.py posts.parquet labelled --model mine.senttwi
"""

import argparse
import contextlib
import io
import json
import os
import shlex
import subprocess
import sys
import tempfile
import threading

import pyarrow
import pyarrow.json
from pyspark import SparkFiles
from pyspark.errors import AnalysisException
from pyspark.sql import SparkSession, functions
from pyspark.sql.types import DoubleType, StringType, StructField, StructType

FORMATS = ["parquet", "jsonl", "csv"]
EXTENSIONS = {"parquet": "parquet", "jsonl": "jsonl", "ndjson": "jsonl", "json": "jsonl", "csv": "csv"}
# Spark's own CSV escapes with a backslash, and trims cells as it writes.
RFC_4180 = {"header": True, "escape": '"', "ignoreLeadingWhiteSpace": False, "ignoreTrailingWhiteSpace": False}
# The cells that the command guards in its own CSV: those that a spreadsheet would run, numbers apart.
FORMULA = r"^(?![+-]?\d+(\.\d+)?([eE][+-]?\d+)?\z)(?='*([\t\r]|\s*[=+\-@]))"


def parse_arguments():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("input", help="a file, a folder or a glob, on any file system that Spark reads")
    parser.add_argument("output", help="a folder that does not exist yet")
    parser.add_argument("--from", dest="source", choices=FORMATS, help="default: by the input's extension")
    parser.add_argument("--to", choices=FORMATS, default="parquet", help="default: parquet")
    parser.add_argument("--text-column", default="text", help="default: text")
    parser.add_argument("--model", help="a model file, which is sent to the executors (default: the bundled model)")
    parser.add_argument("--command", default="senttwi", help="how to start senttwi, on the driver and the executors")
    parser.add_argument("--partitions", type=int, help="default: the input's, but at least one a core")
    arguments = parser.parse_args()
    extension = arguments.input.rstrip("/").lower().removesuffix(".gz").split(".")[-1]
    arguments.source = arguments.source or EXTENSIONS.get(extension)
    if arguments.source is None:
        parser.error(f"{arguments.input} has no known extension. Name its format with --from.")
    return arguments


def read_table(spark, path, source):
    # By default, Spark turns a broken record into nulls.
    reader = spark.read.option("mode", "FAILFAST")
    if source == "csv":
        return reader.options(**RFC_4180, multiLine=True, enforceSchema=False).csv(path)
    return reader.json(path) if source == "jsonl" else reader.parquet(path)


def write_table(table, path, to):
    if to == "parquet":
        return table.write.parquet(path)
    if to == "jsonl":
        return table.write.json(path, ignoreNullFields=False)
    names = table.columns
    table = by_position(table)
    cells = [
        functions.regexp_replace(field.name, FORMULA, "'") if field.dataType == StringType() else field.name
        for field in table.schema
    ]
    return table.select(cells).toDF(*names).write.options(**RFC_4180).csv(path)


def by_position(table):
    """The table with plain column names: Spark takes a dot in a name for a path."""
    return table.toDF(*(f"c{index}" for index in range(len(table.columns))))


def command_line(command, model):
    """The call of the command on this machine, where Spark has put the model in a folder of its own."""
    chosen = ["--model", SparkFiles.get(os.path.basename(model))] if model else []
    return [*shlex.split(command), "classify", "--to", "jsonl", *chosen]


def sample_result(command, model):
    """One result, which shows the labels. A missing command or a damaged model is found before any task starts."""
    try:
        run = subprocess.run([*command_line(command, model), "--text", ""], capture_output=True, check=False)
    except OSError as error:
        sys.exit(f"{command} cannot be started: {error.strerror}.\nInstall it on every machine, or give --command.")
    if run.returncode != 0:
        sys.exit(run.stderr.decode().strip())
    return json.loads(run.stdout)


def untaken(name, columns):
    """A name that overwrites no input column, numbered as the command numbers it."""
    taken = {column.lower() for column in columns}
    candidates = [name, *(f"{name}_{number}" for number in range(2, len(columns) + 2))]
    return next(candidate for candidate in candidates if candidate.lower() not in taken)


def send(pipe, texts):
    # If the command has ended, whoever reads its results says why.
    with contextlib.suppress(BrokenPipeError):
        pipe.write("".join(f'{{"text":{json.dumps(text)}}}\n' for text in texts).encode())
        pipe.flush()


def classify_partition(batches, call, text_index, sample):
    """Adds the results to each Arrow batch. Only the texts leave Python, so every other column keeps its type."""
    scores = pyarrow.struct([(label, pyarrow.float64()) for label in sample["scores"]])
    score = [("score", pyarrow.float64())] if "score" in sample else []
    wanted = pyarrow.json.ParseOptions(
        explicit_schema=pyarrow.schema([("label", pyarrow.string()), *score, ("scores", scores)]),
        unexpected_field_behavior="ignore",
    )
    with tempfile.TemporaryFile() as messages:
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": messages}
        process = subprocess.Popen([*call, "--from", "jsonl"], **pipes)
        try:
            for batch in filter(len, batches):
                texts = batch.column(text_index).cast(pyarrow.large_string()).to_pylist()
                # The command answers as it reads, so one thread for both would fill the pipes and wait for ever.
                sender = threading.Thread(target=send, args=(process.stdin, texts), daemon=True)
                sender.start()
                lines = [process.stdout.readline() for _ in texts]
                if not lines[-1].endswith(b"\n"):
                    status = process.wait()
                    messages.seek(0)
                    raise RuntimeError(f"senttwi ended with status {status}: {messages.read().decode()}")
                sender.join()
                results = pyarrow.json.read_json(io.BytesIO(b"".join(lines)), parse_options=wanted).flatten()
                columns = [*batch.columns, *(column.combine_chunks() for column in results.columns)]
                yield pyarrow.RecordBatch.from_arrays(columns, [f"c{index}" for index in range(len(columns))])
        finally:
            process.kill()
            process.wait()


def classify(table, text_column="text", model=None, command="senttwi"):
    """The table with the columns sentiment, sentiment_score and p_<label> added."""
    columns = table.columns
    plain = [column.strip().lower() for column in columns]
    if text_column.lower() not in plain:
        sys.exit(f"There is no column {text_column!r}. The columns are {columns}.\nChoose one with --text-column.")
    text_index = plain.index(text_column.lower())
    if model:
        table.sparkSession.sparkContext.addFile(model)
    sample = sample_result(command, model)
    numbers = [*(["sentiment_score"] if "score" in sample else []), *(f"p_{label}" for label in sample["scores"])]
    table = by_position(table)
    types = [StringType(), *(DoubleType() for _ in numbers)]
    added = [StructField(f"c{index}", kind) for index, kind in enumerate(types, len(columns))]
    return table.mapInArrow(
        lambda batches: classify_partition(batches, command_line(command, model), text_index, sample),
        StructType([*table.schema, *added]),
    ).toDF(*columns, *(untaken(name, columns) for name in ["sentiment", *numbers]))


def main():
    arguments = parse_arguments()
    spark = SparkSession.builder.appName("senttwi classify").getOrCreate()
    try:
        table = read_table(spark, arguments.input, arguments.source)
        cores = spark.sparkContext.defaultParallelism
        if arguments.partitions or table.rdd.getNumPartitions() < cores:
            table = table.repartition(arguments.partitions or cores)
        labelled = classify(table, arguments.text_column, arguments.model, arguments.command)
        write_table(labelled, arguments.output, arguments.to)
    except AnalysisException as error:
        sys.exit(str(error))
    finally:
        spark.stop()


if __name__ == "__main__":
    main()
