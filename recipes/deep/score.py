"""Scores posts with a teacher. A run that was stopped goes on after the last whole record.

Usage: score.py english|languages ADAPTER.safetensors POSTS.jsonl SCORES.bin

A post's record has a signed byte for each output of its heads, and three for each target: 12 times the logit.
"""

import sys
import time
from itertools import accumulate

import torch
from network import tokenize
from teacher import open_teacher
from training import read_rows

CHUNK = 1000


def record(result):
    points, toward = result["sentiment"], result["target"]
    logits = [points - points.mean(), result["emotions"], result["signals"], toward - toward.mean(1, keepdim=True)]
    return (12 * torch.cat([own.flatten() for own in logits])).round().clamp(-127, 127).to(torch.int8).numpy().tobytes()


def main(name, adapter, posts, scores):
    network, tokenizer = open_teacher(name, adapter)
    rows = read_rows(posts)
    with open(scores, "ab") as out:
        ends = accumulate((17 + 3 * len(row.get("targets", [])) for row in rows), initial=0)
        done = [end for end in ends if end <= out.tell()]
        out.truncate(done[-1])
        for at in range(len(done) - 1, len(rows), CHUNK):
            some = tokenize(tokenizer, rows[at : at + CHUNK], most=512)
            out.write(b"".join(map(record, network.read(some))))
            out.flush()
            print(f"{time.strftime('%T')} {at + len(some)} of {len(rows)}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
