"""Cuts the published tokenizer and its table to the pieces that our languages and emoji need.

Usage: vocabulary.py WORK
"""

import json
import math
import sys
import unicodedata
from collections import Counter, defaultdict

import regex
import torch
from network import STUDENT
from safetensors.torch import save_file
from tokenizers import Tokenizer
from training import read_rows
from transformers import AutoModel

SIZE = 48_500
SPECIAL = 4
# What English counts for, where each other language counts for 1.
ENGLISH = 9
# The weight of a piece's probability in the published tokenizer, which knows more kinds of text than ours.
PRIOR = 8
# Our texts have little Hindi, so its pieces are chosen by that probability alone.
HINDI_PRIOR = 60
SCRIPTS = [
    "Latin",
    "Cyrillic",
    "Arabic",
    "Devanagari",
    "Thai",
    "Han",
    "Hiragana",
    "Katakana",
    "Hangul",
    "Common",
    "Inherited",
]
in_our_scripts = regex.compile("[" + "".join(rf"\p{{{script}}}" for script in SCRIPTS) + "]+").fullmatch
has_picture = regex.compile(r"[\p{Extended_Pictographic}\p{Regional_Indicator}]").search
# The published normalizer is a compiled table of much the same effect.
NORMALIZER = {
    "type": "Sequence",
    "normalizers": [
        {"type": "NFKC"},
        {"type": "Replace", "pattern": {"Regex": "[\x01-\x1f\x7f\u200b-\u200f\ufeff\ufffd]"}, "content": " "},
    ],
}


def pieces_of(tokenizer):
    return json.loads(tokenizer.to_str())["model"]["vocab"]


def packed(table):
    """Each row as an integer from -8 to 7, plus one half, times the row's scale; and those scales."""
    scales = (table.square().mean(1, keepdim=True).sqrt() * 0.335).half().float()
    return ((table / scales).floor().clamp(-8, 7) + 0.5) * scales, scales[:, 0]


def worth_of_pieces(tokenizer, pieces, rows):
    by_language = defaultdict(Counter)
    for row in rows:
        by_language[row.get("language", "en")].update(tokenizer.encode(row["text"]).ids)
    worth = [
        math.exp(score) * (HINDI_PRIOR if regex.search(r"\p{Devanagari}", piece) else PRIOR) for piece, score in pieces
    ]
    for language, counts in by_language.items():
        weight = (ENGLISH if language == "en" else 1) / max(counts.total(), 200_000)
        for piece, count in counts.items():
            worth[piece] += weight * count
    # Without a single character, a text cannot be spelt at all.
    return [
        0 if not in_our_scripts(piece) else value * (10_000 if has_picture(piece) else 250 if len(piece) == 1 else 1)
        for (piece, _), value in zip(pieces, worth, strict=True)
    ]


def main(work):
    tokenizer = Tokenizer.from_pretrained(STUDENT)
    tokenizer.no_padding()
    data = json.loads(tokenizer.to_str())
    pieces = data["model"]["vocab"][:-1]
    rows = [row for row in read_rows(f"{work}/labelled.jsonl") if not row["heldOut"] and row["source"] != "grammar"]
    worth = worth_of_pieces(tokenizer, pieces, rows[::2] + read_rows(f"{work}/pool.jsonl"))

    known = {piece for piece, _ in pieces}
    pictures = [
        c for c in map(chr, range(0x2000, 0x1FB00)) if has_picture(c) and c not in known and unicodedata.name(c, "")
    ]
    best = sorted(range(SPECIAL, len(pieces)), key=lambda piece: -worth[piece])[: SIZE - SPECIAL - len(pictures)]
    kept = [*range(SPECIAL), *sorted(best)]

    table = AutoModel.from_pretrained(STUDENT).embeddings.word_embeddings.weight.data
    # An emoji that the published model lacks starts from the words of its name.
    named = torch.stack([table[tokenizer.encode(unicodedata.name(c).lower()).ids[1:-1]].mean(0) for c in pictures])
    named *= table[kept].norm(dim=1).mean() / named.norm(dim=1, keepdim=True)
    save_file({"table": packed(torch.cat([table[kept], named]))[0]}, f"{work}/table.safetensors")

    data["model"]["vocab"] = [pieces[piece] for piece in kept] + [[picture, -14.0] for picture in pictures]
    data.update(normalizer=NORMALIZER, truncation=None, added_tokens=[])
    Tokenizer.from_str(json.dumps(data)).save(f"{work}/tokenizer.json", pretty=False)


if __name__ == "__main__":
    main(*sys.argv[1:])
