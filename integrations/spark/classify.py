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
from pyarrow.compute import if_else
from pyspark import SparkFiles
from pyspark.errors import AnalysisException
from pyspark.sql import SparkSession, functions
from pyspark.sql.types import ArrayType, BinaryType, DoubleType, MapType, StringType, StructField, StructType

# Every executor has these with its senttwi.
OWN_MODELS = ("bundled", "deep")
# For each object of scores in a result, how the names of its columns start.
PREFIXES = {"scores": "p", "emotions": "emotion", "signals": "signal"}
FORMATS = ["parquet", "jsonl", "csv"]
EXTENSIONS = {"parquet": "parquet", "jsonl": "jsonl", "ndjson": "jsonl", "json": "jsonl", "csv": "csv"}
# Spark's own CSV escapes with a backslash, and trims cells as it writes.
RFC_4180 = {"header": True, "escape": '"', "ignoreLeadingWhiteSpace": False, "ignoreTrailingWhiteSpace": False}
# The cells that the command guards in its own CSV: those that a spreadsheet would run, but for numbers and for
# mentions that call nothing.
FORMULA = (
    r"(?s)^(?='*([\t\r]|\s*[=+\-@]))"
    r"(?![+-]?\d+(\.\d+)?([eE][+-]?\d+)?\z)"
    r"(?!(?=@\w)(?!.*(\||[\p{L}\p{N}_]\()))"
)
# By default, Spark cuts the times in a text file to milliseconds.
MICROSECONDS = {
    "timestampFormat": "yyyy-MM-dd'T'HH:mm:ss.SSSSSSXXX",
    "timestampNTZFormat": "yyyy-MM-dd'T'HH:mm:ss.SSSSSS",
}


def parse_arguments():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("input", help="a file, a folder or a glob, on any file system that Spark reads")
    parser.add_argument("output", help="a folder that does not exist yet")
    parser.add_argument("--from", dest="source", choices=FORMATS, help="default: by the input's extension")
    parser.add_argument("--to", choices=FORMATS, default="parquet", help="default: parquet")
    parser.add_argument("--text-column", default="text", help="a name, or a dotted path into a struct (default: text)")
    parser.add_argument("--model", help="bundled, deep, or a model file to send to the executors (default: as senttwi)")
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
    if source == "jsonl":
        return reader.json(path)
    if source == "parquet":
        spark.conf.set("spark.sql.legacy.parquet.nanosAsLong", True)
        return with_times(reader.parquet(path))
    reader = reader.options(**RFC_4180, multiLine=True, enforceSchema=False)
    # Spark would call a column with no name, such as pandas' index, "_c0", and then miss that name in the header.
    names = reader.csv(path, header=False).first() or []
    return reader.csv(path, StructType([StructField(name or "", StringType()) for name in names]), header=True)


def with_times(table):
    """Spark reads the nanoseconds that pandas writes only as numbers. They become times again, if no digit is lost."""
    names = table.columns
    in_utc = nanosecond_columns(table)
    table = by_position(table)
    for name, is_utc in in_utc.items():
        column = f"c{names.index(name)}"
        if table.where(f"{column} % 1000 != 0").isEmpty():
            time = functions.expr(f"timestamp_micros({column} div 1000)")
            table = table.withColumn(column, time if is_utc else time.cast("timestamp_ntz"))
        else:
            print(
                f"{name!r} is finer than Spark's microseconds, so it is kept as nanoseconds since 1970.",
                file=sys.stderr,
            )
    return table.toDF(*names)


def nanosecond_columns(table):
    """For each column of times in nanoseconds, whether they are in UTC. As for Spark, one file speaks for all."""
    spark = table.sparkSession
    java = spark._jvm.org.apache
    path = java.hadoop.fs.Path(spark._jvm.java.net.URI(table.inputFiles()[0]))
    footer = java.parquet.hadoop.ParquetFileReader.readFooter(spark._jsparkSession.sessionState().newHadoopConf(), path)
    fields = footer.getFileMetaData().getSchema().getFields()
    types = {field.getName(): str(field.getLogicalTypeAnnotation()) for field in fields}
    return {name: "true" in kind for name, kind in types.items() if kind.startswith("TIMESTAMP(NANOS")}


def write_table(table, path, to):
    if to == "parquet":
        return table.write.parquet(path)
    if to == "jsonl":
        return table.write.options(**MICROSECONDS).json(path, ignoreNullFields=False)
    names = table.columns
    table = by_position(table)
    cells = [csv_cell(field) for field in table.schema]
    return table.select(cells).toDF(*names).write.options(**RFC_4180, **MICROSECONDS).csv(path)


def csv_cell(field):
    """A value as the command spells it in CSV."""
    if isinstance(field.dataType, (ArrayType, MapType, StructType)):
        return functions.to_json(field.name, MICROSECONDS)
    if field.dataType == BinaryType():
        return functions.base64(field.name)
    return functions.regexp_replace(field.name, FORMULA, "'") if field.dataType == StringType() else field.name


def by_position(table):
    """The table with plain column names: Spark takes a dot in a name for a path."""
    return table.toDF(*(f"c{index}" for index in range(len(table.columns))))


def command_line(command, model):
    """The call of the command on this machine, where Spark has put the model in a folder of its own."""
    chosen = ["--model", model if model in OWN_MODELS else SparkFiles.get(os.path.basename(model))] if model else []
    # Spark gives each task one core.
    return [*shlex.split(command), "classify", "--jobs", "1", "--to", "jsonl", *chosen]


def sample_result(command, model):
    """One result, which shows the fields. A missing command or a damaged model is found before any task starts."""
    try:
        run = subprocess.run([*command_line(command, model), "--text", "good"], capture_output=True, check=False)
    except OSError as error:
        sys.exit(f"{command} cannot be started: {error.strerror}.\nInstall it on every machine, or give --command.")
    if run.returncode != 0:
        sys.exit(run.stderr.decode().strip())
    return json.loads(run.stdout)


def result_schema(sample):
    """The fields of a result that become columns."""
    scores = [(key, pyarrow.struct([(name, pyarrow.float64()) for name in sample.get(key, [])])) for key in PREFIXES]
    fields = [("label", pyarrow.string()), ("score", pyarrow.float64()), *scores, ("language", pyarrow.string())]
    return pyarrow.schema([(key, kind) for key, kind in fields if key in sample])


def column_name(field):
    """What the command's own tables call a field, such as "scores.positive"."""
    key, dot, name = field.partition(".")
    return f"{PREFIXES[key]}_{name}" if dot else {"label": "sentiment", "score": "sentiment_score"}.get(key, key)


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


def classify_partition(batches, call, sample):
    """Puts the results in the place of each Arrow batch's last column, the texts.

    Only the texts leave Python, so every other column keeps its type.
    """
    wanted = pyarrow.json.ParseOptions(
        explicit_schema=result_schema(sample).append(pyarrow.field("unreadable", pyarrow.bool_())),
        unexpected_field_behavior="ignore",
    )
    with tempfile.TemporaryFile() as messages:
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": messages}
        process = subprocess.Popen([*call, "--from", "jsonl"], **pipes)
        try:
            for batch in filter(len, batches):
                texts = batch.columns[-1].to_pylist()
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
                *cells, is_unreadable = (column.combine_chunks() for column in results.columns)
                columns = [
                    *batch.columns[:-1],
                    *(if_else(is_unreadable.is_null(), cell, None) for cell in cells),
                ]
                yield pyarrow.RecordBatch.from_arrays(columns, [f"c{index}" for index in range(len(columns))])
        finally:
            process.kill()
            process.wait()


def find_text(table, path):
    """The column of `by_position(table)` with this name, or else the field of a struct at this dotted path."""
    names = [column.strip().lower() for column in table.columns]
    first, *steps = [path] if path.lower() in names else path.split(".")
    if first.lower() not in names:
        sys.exit(f"There is no column {path!r}. The columns are {table.columns}.\nChoose one with --text-column.")
    text = functions.col(f"c{names.index(first.lower())}")
    for step in steps:
        text = text.getField(step)
    if isinstance(by_position(table).select(text).schema[0].dataType, (ArrayType, MapType, StructType)):
        sys.exit(f"{path!r} holds a list or an object, not a text.\nName the text with a dotted path, as in post.text.")
    return text.cast("string")


def classify(table, text_column="text", model=None, command="senttwi"):
    """The table with the columns sentiment, sentiment_score and p_<label> added, and the deep model's further ones."""
    columns = table.columns
    text = find_text(table, text_column)
    if model and model not in OWN_MODELS:
        table.sparkSession.sparkContext.addFile(model)
    sample = sample_result(command, model)
    fields = result_schema(sample).empty_table().flatten().schema
    table = by_position(table)
    types = [StringType() if kind == pyarrow.string() else DoubleType() for kind in fields.types]
    added = [StructField(f"c{index}", kind) for index, kind in enumerate(types, len(columns))]
    return (
        table.withColumn("text", text)
        .mapInArrow(
            lambda batches: classify_partition(batches, command_line(command, model), sample),
            StructType([*table.schema, *added]),
        )
        .toDF(*columns, *(untaken(column_name(field), columns) for field in fields.names))
    )


def main():
    arguments = parse_arguments()
    spark = SparkSession.builder.appName("senttwi classify").config("spark.sql.session.timeZone", "UTC").getOrCreate()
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
