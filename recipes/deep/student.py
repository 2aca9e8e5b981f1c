"""Trains the deep student, first on labels, and then mostly on the teachers' scores.

Usage: student.py labels|teachers WORK STEPS
"""

import sys

import torch
from eight_bits import to_eight_bits
from network import FOLD, STUDENT, Network, loss_of, tokenize
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch import nn
from training import batches, epochs, read_rows, reference_rows, train
from vocabulary import has_picture, pieces_of

BATCH = 48
MIXES = {
    "labels": {
        **{"english": 2900, "unsure": 1500, "written": 900, "languages": 2100, "written-languages": 600},
        **{"semeval": 3300, "goemotions": 800, "dynasent": 450, "kaggle": 400, "cebab": 100},
        **{"mams": 450, "news": 450, "reviews": 130},
        **{"grammar": 800, "emoji": 350, "joined": 100, "letters": 600},
    },
    "teachers": {
        **{"taught-english": 6600, "taught-languages": 4400, "twins": 1900},
        **{"english": 1000, "unsure": 450, "written": 400, "languages": 900, "written-languages": 250},
        **{"semeval": 1500, "goemotions": 550, "dynasent": 200, "kaggle": 150, "cebab": 80},
        **{"mams": 450, "news": 600, "reviews": 70},
        **{"grammar": 450, "emoji": 150, "joined": 50, "letters": 280},
    },
}
# The lowest layers that a stage leaves as they are, which saves time.
FROZEN = {"labels": 0, "teachers": 2}
# What it costs that the logits of twins differ.
ALIKE = 2.5
# The embedding is held to the published model's on one English row in so many, and on all others, which drift most.
HOLD_ONE_IN = 4
HOLD = 2
# The pieces have case, and many people and corpora do without.
LOWER_ONE_IN = 10


class Table(nn.Module):
    """The pieces' rows. Only those of emoji learn: the others must stay like those of pieces that no row has."""

    def __init__(self, rows, pieces):
        super().__init__()
        is_picture = torch.tensor([bool(has_picture(piece)) for piece in pieces])
        self.rows, self.places = rows, is_picture.cumsum(0) * is_picture
        self.changes = nn.Embedding(int(self.places.max()) + 1, rows.shape[1], padding_idx=0)
        nn.init.zeros_(self.changes.weight)

    def forward(self, ids):
        return self.rows[ids] + self.changes(self.places[ids])


def open_student(work):
    torch.manual_seed(1)
    tokenizer = Tokenizer.from_file(f"{work}/tokenizer.json")
    network = Network(STUDENT)
    pieces = [piece for piece, _ in pieces_of(tokenizer)]
    network.body.embeddings.word_embeddings = Table(load_file(f"{work}/table.safetensors")["table"], pieces)
    return network, tokenizer


def trained_groups(network, stage):
    pictures = [] if FROZEN[stage] else [network.body.embeddings.word_embeddings.changes.weight]
    return [
        {"params": list(network.body.encoder.layer[FROZEN[stage] :].parameters()), "lr": 1.2e-4},
        {"params": [*network.heads.parameters(), *pictures], "lr": 1.5e-3},
    ]


def trained_parameters(network, stage):
    return [parameter for group in trained_groups(network, stage) for parameter in group["params"]]


def load_stage(network, work, stage):
    """Gives the network the weights that a stage has trained."""
    _, values, _ = torch.load(f"{work}/student-{stage}.checkpoint")
    for parameter, value in zip(trained_parameters(network, stage), values, strict=True):
        parameter.data.copy_(value)


def unlikeness(outputs, first, second):
    """The sum over pairs of rows of how far their answers are apart. It is no square, so small gaps count too."""
    labels = (outputs["sentiment"].softmax(1) @ FOLD).log()
    logits = torch.cat([labels - labels.mean(1, keepdim=True), 0.4 * outputs["signals"], 0.15 * outputs["emotions"]], 1)
    return ((logits[first] - logits[second]).square().sum(1) + 1e-3).sqrt().sum()


def partly_lowered(rows):
    def lowered(row):
        text = row["text"].lower()
        return row | {"text": text} if len(text) == len(row["text"]) and "twin" not in row else row

    return [row if at % LOWER_ONE_IN else lowered(row) for at, row in enumerate(rows)]


def main(stage, work, steps):
    network, tokenizer = open_student(work)
    published, published_tokenizer = Network(STUDENT).requires_grad_(False), Tokenizer.from_pretrained(STUDENT)
    published.body.bfloat16()
    to_eight_bits(published, tokenize(published_tokenizer, reference_rows()))

    def loss(rows):
        paired = [at for at, row in enumerate(rows) if "twin" in row]
        outputs = network(rows + tokenize(tokenizer, [{"text": rows[at]["twin"]} for at in paired]))
        apart = unlikeness(outputs, paired, slice(len(rows), None))
        outputs = {name: values if name == "target" else values[: len(rows)] for name, values in outputs.items()}
        places = [
            at for at, row in enumerate(rows) if at < len(rows) // HOLD_ONE_IN or row.get("language", "en") != "en"
        ]
        held = [rows[at] for at in places]
        wanted = [
            states.mean(0) for states in published.states([r["ids"] for r in tokenize(published_tokenizer, held)])
        ]
        cosines = torch.cosine_similarity(outputs["embedding"][places], torch.stack(wanted))
        return loss_of(outputs, rows) + HOLD * len(rows) * (1 - cosines).mean() + ALIKE * apart

    rows = read_rows(f"{work}/labelled.jsonl")
    if stage == "teachers":
        rows += read_rows(f"{work}/taught.jsonl")
        load_stage(network, work, "labels")
    lists = (tokenize(tokenizer, partly_lowered(some)) for some in epochs(rows, MIXES[stage]))
    network.requires_grad_(False)
    for parameter in trained_parameters(network, stage):
        parameter.requires_grad_(True)
    to_eight_bits(network, tokenize(tokenizer, reference_rows()), FROZEN[stage])
    groups = trained_groups(network, stage)
    train(groups, loss, batches(lists, BATCH), int(steps), f"{work}/student-{stage}.checkpoint")


if __name__ == "__main__":
    main(*sys.argv[1:])
