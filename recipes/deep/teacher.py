"""Fine-tunes a teacher: low-rank adapters (Hu and others 2021) on the upper layers of a frozen model, and the heads.

Usage: teacher.py english|languages WORK ADAPTER.safetensors STEPS
"""

import sys

import torch
from eight_bits import EightBits, layers_of, to_eight_bits
from network import Network, loss_of, tokenize
from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer
from torch import nn
from training import batches, epochs, read_rows, reference_rows, train

RANK = 16
# The last layers serve masked words most, and the first need no change. Both save time.
TEACHERS = {
    "english": {
        "base": "FacebookAI/roberta-large",
        "layers": 20,
        "frozen": 8,
        "mix": {
            **{"english": 2400, "unsure": 1500, "written": 1000, "letters": 200, "emoji": 250, "grammar": 250},
            **{"semeval": 2400, "goemotions": 400, "dynasent": 500, "kaggle": 150},
            **{"mams": 350, "news": 350, "reviews": 150},
        },
    },
    "languages": {
        "base": "FacebookAI/xlm-roberta-base",
        "layers": 11,
        "frozen": 2,
        "mix": {
            **{"languages": 5500, "written-languages": 1200, "english": 800, "written": 600, "emoji": 200},
            **{"semeval": 1100, "mams": 250, "news": 200, "reviews": 100},
        },
    },
}


class Adapted(nn.Module):
    """A frozen linear layer plus a trained product of two thin matrices."""

    def __init__(self, frozen):
        super().__init__()
        self.frozen = frozen
        self.down = nn.Parameter(torch.randn(RANK, frozen.in_features) / frozen.in_features**0.5)
        self.up = nn.Parameter(torch.zeros(frozen.out_features, RANK))

    def forward(self, x):
        return torch.addmm(self.frozen(x), x @ self.down.T, self.up.T)


def open_teacher(name, adapter=None):
    """The teacher and its tokenizer; untrained without an adapter."""
    torch.manual_seed(1)
    plan = TEACHERS[name]
    network = Network(plan["base"], num_hidden_layers=plan["layers"])
    network.body.requires_grad_(False).bfloat16()
    tokenizer = Tokenizer.from_pretrained(plan["base"])
    to_eight_bits(network, tokenize(tokenizer, reference_rows()[::4]))
    for parent, key, layer in layers_of(network.body.encoder.layer[plan["frozen"] :], EightBits):
        setattr(parent, key, Adapted(layer))
    if adapter and network.load_state_dict(load_file(adapter), strict=False).unexpected_keys:
        raise ValueError(f"{adapter} is the adapter of another model.")
    return network, tokenizer


def main(name, work, adapter, steps):
    network, tokenizer = open_teacher(name)
    lists = (tokenize(tokenizer, rows) for rows in epochs(read_rows(f"{work}/labelled.jsonl"), TEACHERS[name]["mix"]))
    trained = {key: parameter for key, parameter in network.named_parameters() if parameter.requires_grad}
    groups = [{"params": list(trained.values()), "lr": 5e-4}]
    train(
        groups, lambda rows: loss_of(network(rows), rows), batches(lists, 24), int(steps), f"{work}/{name}.checkpoint"
    )
    save_file({key: parameter.data.half() for key, parameter in trained.items()}, adapter)


if __name__ == "__main__":
    main(*sys.argv[1:])
