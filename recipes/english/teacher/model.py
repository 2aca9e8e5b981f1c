"""The teacher: RoBERTa with a low-rank adapter (Hu and others 2021). It scores a post and its spans at once."""

import torch
from safetensors.torch import load_file, save_file
from torch import nn
from transformers import AutoModelForSequenceClassification, AutoTokenizer

BASE = "FacebookAI/roberta-base"
LABELS = ["negative", "neutral", "positive"]
# The last two of the twelve layers serve masked words most, and the first need no change. Both save time.
LAYERS = 10
FROZEN_LAYERS = 3
RANK = 16
MOST_TOKENS = 80


class Adapted(nn.Module):
    """A frozen linear layer plus a trained product of two thin matrices."""

    def __init__(self, frozen):
        super().__init__()
        self.frozen = frozen
        self.down = nn.Parameter(torch.randn(RANK, frozen.in_features) / frozen.in_features**0.5)
        self.up = nn.Parameter(torch.zeros(frozen.out_features, RANK))

    def forward(self, x):
        rows = x.flatten(0, 1)
        thin = rows @ self.down.to(x.dtype).T
        return torch.addmm(self.frozen(rows), thin, self.up.to(x.dtype).T).unflatten(0, x.shape[:2])

    def merged(self):
        self.frozen.weight.data += self.up.data @ self.down.data
        return self.frozen


def replace_modules(root, kind, replacement):
    for parent in list(root.modules()):
        for name, child in list(parent.named_children()):
            if isinstance(child, kind):
                setattr(parent, name, replacement(child))


class Teacher(nn.Module):
    def __init__(self, dtype):
        super().__init__()
        self.tokenizer = AutoTokenizer.from_pretrained(BASE)
        self.posts = AutoModelForSequenceClassification.from_pretrained(
            BASE,
            num_hidden_layers=LAYERS,
            id2label=dict(enumerate(LABELS)),
            label2id={label: index for index, label in enumerate(LABELS)},
        )
        self.posts.roberta.requires_grad_(False).to(dtype)
        replace_modules(self.posts.roberta.encoder.layer[FROZEN_LAYERS:], nn.Linear, Adapted)
        width = self.posts.config.hidden_size
        self.targets = nn.Sequential(nn.Linear(2 * width, 128), nn.Tanh(), nn.Linear(128, len(LABELS)))
        # One epoch needs no dropout.
        self.eval()

    def forward(self, input_ids, attention_mask, spans):
        """Logits for each post, and for each of its spans. A span is a row of weights on the post's tokens."""
        states = self.posts.roberta(input_ids, attention_mask=attention_mask).last_hidden_state.float()
        spanned = spans @ states
        return self.posts.classifier(states), self.targets(torch.cat([spanned, states[:, :1].expand_as(spanned)], 2))

    def save_adapter(self, path):
        save_file({name: p.data.half() for name, p in self.named_parameters() if p.requires_grad}, path)

    @classmethod
    def from_adapter(cls, path):
        """The teacher with its adapter merged into plain layers."""
        teacher = cls(torch.float32)
        if teacher.load_state_dict(load_file(path), strict=False).unexpected_keys:
            raise ValueError(f"{path} is the adapter of another model.")
        replace_modules(teacher, Adapted, Adapted.merged)
        return teacher.requires_grad_(False)


def tokenize(tokenizer, rows):
    """Gives each row its `ids`, and each of its targets the range of `tokens` that it covers."""
    encoded = tokenizer(
        [row["text"] for row in rows], truncation=True, max_length=MOST_TOKENS, return_offsets_mapping=True
    )
    for row, ids, offsets in zip(rows, encoded.input_ids, encoded.offset_mapping, strict=True):
        row["ids"] = ids
        for target in row.setdefault("targets", []):
            inside = [i for i, (start, end) in enumerate(offsets) if start < target["end"] and end > target["start"]]
            target["tokens"] = (inside[0], inside[-1] + 1) if inside else (0, 1)
    return rows


def tensors(rows, span_count):
    """The teacher's inputs for tokenized rows."""
    length = max(len(row["ids"]) for row in rows)
    padding = 1
    ids = torch.tensor([row["ids"] + [padding] * (length - len(row["ids"])) for row in rows])
    spans = torch.zeros(len(rows), span_count, length)
    weights = spans.numpy()
    for i, row in enumerate(rows):
        for j, target in enumerate(row["targets"]):
            first, last = target["tokens"]
            weights[i, j, first:last] = 1 / (last - first)
    return ids, (ids != padding).long(), spans
