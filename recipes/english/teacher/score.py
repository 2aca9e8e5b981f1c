"""Scores texts with the teacher, in 8 bits. A run that was stopped goes on after the last whole record.

Usage: score.py ADAPTER.safetensors TEXTS.jsonl SCORES.bin [TEXTS.jsonl SCORES.bin ...]

A text's record has two signed bytes for it, and two for each of its targets: 16 times the log odds of negative, and of
positive, against neutral.
"""

import json
import os
import sys
import tempfile
from itertools import accumulate, groupby, takewhile
from pathlib import Path

os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import numpy as np
import onnxruntime
import torch
from model import Teacher, tensors, tokenize
from onnxruntime.quantization import quantize_dynamic

CHUNK = 5000
BATCH_TOKENS = 400
MOST_TARGETS = 2


def quantised(teacher, threads):
    """The teacher as an ONNX session. Only the weights' products are in 8 bits, with a scale for each column."""
    rows = tokenize(teacher.tokenizer, [{"text": "A first post"}, {"text": "And another one"}])
    axes = {"ids": {0: "posts", 1: "tokens"}, "spans": {0: "posts", 2: "tokens"}}
    with tempfile.TemporaryDirectory() as folder:
        exact, small = f"{folder}/exact.onnx", f"{folder}/small.onnx"
        ids, _, spans = tensors(rows, MOST_TARGETS)
        torch.onnx.export(
            Unpadded(teacher), (ids, spans), exact, input_names=list(axes), dynamic_axes=axes, dynamo=False
        )
        quantize_dynamic(exact, small, op_types_to_quantize=["MatMul"], per_channel=True)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        return onnxruntime.InferenceSession(small, options)


class Unpadded(torch.nn.Module):
    """For batches of one length, which need no mask."""

    def __init__(self, teacher):
        super().__init__()
        self.teacher = teacher
        self.eval()

    def forward(self, ids, spans):
        posts, targets = self.teacher(ids, None, spans)
        return torch.cat([posts[:, None], targets], 1)


def records(session, rows):
    def length(row):
        return len(row["ids"])

    for tokens, alike in groupby(sorted(rows, key=length), length):
        group = list(alike)
        for batch in np.array_split(group, -(-len(group) * tokens // BATCH_TOKENS)):
            ids, _, spans = tensors(batch, MOST_TARGETS)
            [logits] = session.run(None, {"ids": ids.numpy(), "spans": spans.numpy()})
            odds = np.rint(16 * (logits[:, :, [0, 2]] - logits[:, :, [1]])).clip(-127, 127).astype(np.int8)
            for row, record in zip(batch, odds, strict=True):
                row["record"] = record[: 1 + len(row["targets"])].tobytes()
    return b"".join(row["record"] for row in rows)


def score_file(session, tokenizer, texts, scores):
    rows = [json.loads(line) for line in Path(texts).read_text().rstrip("\n").split("\n")]
    with open(scores, "ab") as out:
        size = out.tell()
        ends = accumulate((2 + 2 * len(row["targets"]) for row in rows), initial=0)
        done = list(takewhile(lambda end: end <= size, ends))
        out.truncate(done[-1])
        for at in range(len(done) - 1, len(rows), CHUNK):
            out.write(records(session, tokenize(tokenizer, [dict(row) for row in rows[at : at + CHUNK]])))
            out.flush()
            print(f"{texts}: {min(at + CHUNK, len(rows))} of {len(rows)}", flush=True)


def main(adapter, *files):
    teacher = Teacher.from_adapter(adapter)
    session = quantised(teacher, torch.get_num_threads())
    for texts, scores in zip(files[::2], files[1::2], strict=True):
        score_file(session, teacher.tokenizer, texts, scores)


if __name__ == "__main__":
    main(*sys.argv[1:])
