"""What the teachers' and the student's training share: the mix of rows, the batches, and a loop that resumes."""

import json
import random
import time
from itertools import count, cycle, groupby, islice
from pathlib import Path

import torch

GROUP = 8
WARM_UP = 60
# The step size is level until this share of the steps is left, so a run can be lengthened before then.
DECAY = 0.4


def read_rows(path):
    with open(path) as lines:
        return [json.loads(line) for line in lines]


def reference_rows():
    """Invented texts of many kinds."""
    return [{"text": text} for text in json.loads(Path(__file__).with_name("reference-texts.json").read_text())]


def epochs(rows, mix, seed=1):
    """Without end, lists that have `mix[source]` rows of each source. A source's rows all come before any repeats."""
    generator = random.Random(seed)
    streams = {}
    for source in mix:
        own = [row for row in rows if row["source"] == source and not row["heldOut"]]
        streams[source] = cycle(generator.sample(own, len(own)))
    for _ in count():
        yield [row for source, number in mix.items() for row in islice(streams[source], number)]


def batches(lists, size, seed=1):
    """Batches of about `size` rows, made of small groups of one length each."""
    generator = random.Random(seed)
    for rows in lists:
        groups = []
        for _, alike in groupby(
            sorted(rows, key=lambda r: (len(r["ids"]), generator.random())), lambda r: len(r["ids"])
        ):
            alike = list(alike)
            groups += [alike[at : at + GROUP] for at in range(0, len(alike), GROUP)]
        generator.shuffle(groups)
        for at in range(0, len(groups), size // GROUP):
            yield [row for group in groups[at : at + size // GROUP] for row in group]


def train(groups, loss_of, stream, steps, checkpoint):
    """Takes `steps` steps of AdamW on `groups` of parameters, going on from `checkpoint` if it is there."""
    optimizer = torch.optim.AdamW(groups, weight_decay=0.01, betas=(0.9, 0.98), fused=True)
    rates = [group["lr"] for group in optimizer.param_groups]
    trained = [parameter for group in optimizer.param_groups for parameter in group["params"]]
    checkpoint, first = Path(checkpoint), 0
    if checkpoint.exists():
        first, values, state = torch.load(checkpoint)
        for parameter, value in zip(trained, values, strict=True):
            parameter.data.copy_(value)
        optimizer.load_state_dict(state)
    losses = []
    for step, rows in islice(enumerate(stream), first, steps):
        for group, rate in zip(optimizer.param_groups, rates, strict=True):
            group["lr"] = rate * min((step + 1) / WARM_UP, 1, (1 - step / steps) / DECAY)
        loss = loss_of(rows) / len(rows)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(trained, 1)
        optimizer.step()
        optimizer.zero_grad()
        losses.append(loss.item())
        if (step + 1) % 25 == 0 or step + 1 == steps:
            mean = sum(losses) / len(losses)
            print(
                f"{time.strftime('%T')} step {step + 1} of {steps}: loss {mean:.3f}, {time.process_time():.0f} s",
                flush=True,
            )
            losses = []
            torch.save((step + 1, [p.data for p in trained], optimizer.state_dict()), checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
