"""Fine-tunes the teacher's adapter for one epoch. A run that was stopped goes on from its last checkpoint.

Usage: fine_tune.py CURRICULUM.jsonl JUDGED.jsonl ADAPTER.safetensors
"""

import json
import random
import sys
from pathlib import Path

import torch
from model import Teacher, tensors, tokenize

BATCH = 32
RATE = 6e-4
# The judged posts join in once the teacher has an opinion of its own to set beside the judges'.
JUDGED_FROM = 0.5
TARGET_WEIGHT = 0.6


def read(path):
    return [json.loads(line) for line in Path(path).read_text().rstrip("\n").split("\n")]


def batches(rows, generator):
    """Batches of posts of like length, in random order."""
    rows = sorted(rows, key=lambda row: (len(row["ids"]), generator.random()))
    result = [rows[at : at + BATCH] for at in range(0, len(rows), BATCH)]
    generator.shuffle(result)
    return result


def wanted_scores(row, own):
    """A judged post's scores are the mean of the two judges' and the teacher's own."""
    if "entailed" not in row:
        return torch.tensor(row.get("scores") or [0.0] * 3)
    entailed = torch.tensor(row["entailed"])
    # The prompted judge knows no neutral, and takes the others' share of it.
    neutral = (own[1] + entailed[1]) / 2
    prompted = torch.stack([(1 - neutral) * (1 - row["positive"]), neutral, (1 - neutral) * row["positive"]])
    return (own + entailed + prompted) / 3


def loss_of(teacher, rows):
    span_count = max(1, *(len(row["targets"]) for row in rows))
    posts, spans = teacher(*tensors(rows, span_count))
    wanted = torch.stack([wanted_scores(row, own) for row, own in zip(rows, posts.detach().softmax(1), strict=True)])
    none = [[0.0] * 3] * span_count
    toward = torch.tensor([([target["scores"] for target in row["targets"]] + none)[:span_count] for row in rows])
    return -((wanted * posts.log_softmax(1)).sum() + TARGET_WEIGHT * (toward * spans.log_softmax(2)).sum()) / BATCH


def main(curriculum, judged, adapter):
    torch.manual_seed(1)
    generator = random.Random(1)
    teacher = Teacher(torch.bfloat16)
    rows = tokenize(teacher.tokenizer, read(curriculum))
    generator.shuffle(rows)
    split = int(JUDGED_FROM * len(rows))
    steps = batches(rows[:split], generator) + batches(
        rows[split:] + tokenize(teacher.tokenizer, read(judged)), generator
    )

    trained = [p for p in teacher.parameters() if p.requires_grad]
    optimizer = torch.optim.AdamW(trained, weight_decay=0.01, betas=(0.9, 0.98), fused=True)
    checkpoint = Path(curriculum).with_suffix(".checkpoint")
    first = 0
    if checkpoint.exists():
        first, values, state = torch.load(checkpoint)
        for parameter, value in zip(trained, values, strict=True):
            parameter.data.copy_(value)
        optimizer.load_state_dict(state)

    total = 0
    for step in range(first, len(steps)):
        optimizer.param_groups[0]["lr"] = RATE * min((step + 1) / 60, 1 - step / len(steps))
        loss = loss_of(teacher, steps[step])
        loss.backward()
        torch.nn.utils.clip_grad_norm_(trained, 1)
        optimizer.step()
        optimizer.zero_grad()
        total += loss.item()
        if (step + 1) % 50 == 0:
            print(f"step {step + 1} of {len(steps)}: loss {total / 50:.3f}", flush=True)
            total = 0
            torch.save((step + 1, [p.data for p in trained], optimizer.state_dict()), checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
    teacher.save_adapter(adapter)


if __name__ == "__main__":
    main(*sys.argv[1:])
