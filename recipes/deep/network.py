"""A BERT or RoBERTa with our heads. A batch is its rows' pieces end to end, so nothing is spent on padding."""

from itertools import groupby

import torch
from torch import nn
from torch.nn import functional
from transformers import AutoModel

OUTPUTS = {
    "sentiment": ["1", "2", "3", "4", "5"],
    "emotions": ["anger", "disgust", "fear", "joy", "sadness", "surprise"],
    "signals": ["complaint", "request", "urgent", "abusive", "sarcastic", "promotional"],
    "target": ["negative", "neutral", "positive"],
}
# Which of the five points make up each label.
FOLD = torch.tensor([[1.0, 0, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1], [0, 0, 1]])
MOST_PIECES = 96
STUDENT = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"


@torch.autocast("cpu", enabled=False)
def attention(projections, runs, heads):
    """In 32 bits, in which its gradient is six times as quick. `runs` are the lists' lengths, each with its count."""
    parts = [rows.float().split([length * count for length, count in runs]) for rows in projections]
    attended = [
        functional.scaled_dot_product_attention(
            *(part.view(count, length, heads, -1).transpose(1, 2) for part in three)
        )
        .transpose(1, 2)
        .reshape(count * length, -1)
        for (length, count), *three in zip(runs, *parts, strict=True)
    ]
    return torch.cat(attended).to(projections[0].dtype)


class Network(nn.Module):
    def __init__(self, base, **changes):
        super().__init__()
        self.body = AutoModel.from_pretrained(base, add_pooling_layer=False, **changes).eval()
        self.in_bfloat16 = True
        config = self.body.config
        # RoBERTa's positions start after its padding piece.
        self.first_position = 0 if config.model_type == "bert" else config.pad_token_id + 1
        self.heads = nn.ModuleDict({name: nn.Linear(2 * config.hidden_size, len(o)) for name, o in OUTPUTS.items()})

    def states(self, sequences):
        """A matrix of states for each list of ids. Lists of one length attend together if they stand together."""
        lengths = [len(ids) for ids in sequences]
        runs = [(length, len(list(run))) for length, run in groupby(lengths)]
        ids = torch.tensor([piece for ids in sequences for piece in ids])
        positions = torch.cat([torch.arange(length) for length in lengths]) + self.first_position
        table, heads = self.body.embeddings, self.body.config.num_attention_heads
        x = table.word_embeddings(ids) + table.position_embeddings(positions) + table.token_type_embeddings.weight[0]
        x = table.LayerNorm(x)
        with torch.autocast("cpu", torch.bfloat16, enabled=self.in_bfloat16):
            for layer in self.body.encoder.layer:
                inner, narrow = layer.attention.self, x.bfloat16() if self.in_bfloat16 else x
                attended = attention([linear(narrow) for linear in (inner.query, inner.key, inner.value)], runs, heads)
                x = layer.attention.output.LayerNorm(x + layer.attention.output.dense(attended))
                x = layer.output.LayerNorm(x + layer.output.dense(functional.gelu(layer.intermediate.dense(x))))
        return x.float().split(lengths)

    def forward(self, rows):
        """Each head's logits, and the mean states as `embedding`. `target` has a row for each target of each row."""
        states = self.states([row["ids"] for row in rows])
        whole = torch.stack([torch.cat([own[0], own.mean(0)]) for own in states])
        toward = [
            torch.cat([own[target["pieces"]].mean(0), own[0]])
            for row, own in zip(rows, states, strict=True)
            for target in row["targets"]
        ]
        toward = torch.stack(toward) if toward else whole[:0]
        logits = {name: head(toward if name == "target" else whole) for name, head in self.heads.items()}
        return {**logits, "embedding": whole[:, whole.shape[1] // 2 :]}

    @torch.no_grad()
    def read(self, rows, batch=24):
        """`forward` on any number of rows, as one result for each."""
        order = sorted(range(len(rows)), key=lambda index: len(rows[index]["ids"]))
        results = [None] * len(rows)
        for at in range(0, len(rows), batch):
            some = order[at : at + batch]
            outputs = self([rows[index] for index in some])
            outputs["target"] = outputs["target"].split([len(rows[index]["targets"]) for index in some])
            for place, index in enumerate(some):
                results[index] = {name: values[place] for name, values in outputs.items()}
        return results


def tokenize(tokenizer, rows, most=MOST_PIECES):
    """Copies of the rows with their `ids`, and with the `pieces` of each target that is not cut off."""
    tokenizer.no_padding()
    tokenizer.enable_truncation(most)

    def with_ids(row, encoded):
        targets = [
            {**target, "pieces": [i for i, (a, b) in enumerate(offsets) if a < target["end"] and b > target["start"]]}
            for offsets in [encoded.offsets]
            for target in row.get("targets", [])
        ]
        return {**row, "ids": encoded.ids, "targets": [target for target in targets if target["pieces"]]}

    return [with_ids(row, tokenizer.encode(row["text"])) for row in rows]


def loss_of(outputs, rows):
    """The sum over rows of each head's cross-entropy, where the row has a label for it. Scores carry a row's weight."""

    def wanted(key, width, make=lambda value: value):
        return torch.tensor([make(row[key]) if key in row else [0.0] * width for row in rows])

    def one_hot(names):
        return lambda value: [float(name == str(value)) for name in names]

    points = outputs["sentiment"].log_softmax(1)
    labels = (points.exp() @ FOLD).log()
    within_label = points - labels @ FOLD.T
    loss = -(wanted("scores", 3) * labels).sum()
    loss -= 0.5 * (wanted("point", 5, one_hot(OUTPUTS["sentiment"])) * within_label).sum()
    for head in ("emotions", "signals"):
        each = functional.binary_cross_entropy_with_logits(outputs[head], wanted(head, 6).float(), reduction="none")
        loss += 0.6 * (each.sum(1) * torch.tensor([head in row for row in rows])).sum()
    toward = torch.tensor([target["scores"] for row in rows for target in row["targets"]]).view(-1, 3)
    return loss - 0.7 * (toward * outputs["target"].log_softmax(1)).sum()
