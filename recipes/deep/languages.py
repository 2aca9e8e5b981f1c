"""Learns to name a text's language: naive Bayes on its pieces. The network's states are meant to forget the language.

Pieces that say the same of the language are merged into one of 256 classes, so the head reads a count for each class.

Usage: languages.py WORK
"""

import json
import math
import sys
from pathlib import Path

import regex
import torch
from network import STUDENT
from safetensors.torch import save_file
from sklearn.cluster import KMeans
from tokenizers import Tokenizer
from training import read_rows
from vocabulary import pieces_of

LANGUAGES = "ar de en es fr hi id it ja ko nl pl pt ru sv th tr uk vi zh other".split()  # noqa: SIM905
# Model-written samples of untaught languages that would pass for a taught one, which they are `like`.
UNTAUGHT = json.loads(Path(__file__).with_name("untaught-languages.json").read_text())
# The share of such a language's pieces that its sample is taken to show.
SAMPLED = 0.5
NAMES = LANGUAGES + ["other"] * len(UNTAUGHT)
CLASSES = 256
# How many pieces of the published model's text smooth each language's counts.
SMOOTHING = 12_000
# No piece speaks against a language by more than this, in logits: any post may hold a name or a borrowed word.
MOST_AGAINST = 6
# Log odds before any piece is read.
PRIORS = {"en": 2.0, "other": -3.0}
says_something = regex.compile(r"(?!▁?(?:http|user)$).*\p{L}").match


def published_shares(tokenizer):
    """Our pieces' shares in all the published model's text, and in the part of it that its cut pieces spelt."""
    kept = tokenizer.get_vocab()
    everything, cut = [0.0] * len(kept), [0.0] * len(kept)
    for piece, score in pieces_of(Tokenizer.from_pretrained(STUDENT))[4:-1]:
        if piece in kept:
            everything[kept[piece]] += math.exp(score)
        elif regex.match(r"▁?[\p{Latin}\p{Cyrillic}\p{Arabic}]", piece):
            for part in tokenizer.model.tokenize(piece):
                everything[part.id] += math.exp(score)
                cut[part.id] += math.exp(score)
    return [shares / shares.sum() for shares in map(torch.tensor, (everything, cut))]


def evidence_of_pieces(tokenizer, rows):
    """For each piece, its log-likelihood in each language, less the largest; and how common it is."""
    pieces = [piece for piece, _ in pieces_of(tokenizer)]
    everything, cut = published_shares(tokenizer)
    ids = {language: [] for language in LANGUAGES}
    for row in rows:
        ids[row["language"]] += tokenizer.encode(row["text"][:160]).ids
    counts = torch.stack(
        [torch.bincount(torch.tensor(ids[code], dtype=int), minlength=len(pieces)) for code in LANGUAGES]
    )
    counts = counts + SMOOTHING * everything
    # We have little Hindi, and no text of the untaught languages. The published pieces' probabilities stand in.
    counts[LANGUAGES.index("hi")] += (
        1e6 * everything * torch.tensor([bool(regex.search(r"\p{Devanagari}", p)) for p in pieces])
    )
    counts[LANGUAGES.index("other")] = everything + 0.5 * cut
    taught = dict(zip(LANGUAGES, counts / counts.sum(1, keepdim=True), strict=True))
    for language in UNTAUGHT.values():
        sample = torch.bincount(torch.tensor(tokenizer.encode(language["text"]).ids), minlength=len(pieces))
        rest = torch.stack([taught[code] for code in [*language["like"], "other"]]).mean(0)
        counts = torch.cat([counts, (SAMPLED * sample / sample.sum() + (1 - SAMPLED) * rest)[None]])
    counted = torch.tensor([bool(says_something(piece)) for piece in pieces])
    counted[:4] = False
    shares = (counts * counted + 1e-12) / (counts * counted).sum(1, keepdim=True)
    evidence = (shares / shares.max(0).values).log().clamp(min=-MOST_AGAINST) * counted
    return evidence.T, shares.sum(0) + 1e-6


def main(work):
    tokenizer = Tokenizer.from_file(f"{work}/tokenizer.json")
    labelled = [row for row in read_rows(f"{work}/labelled.jsonl") if "language" in row]
    held_out = {row["text"] for row in labelled if row["heldOut"]}
    # The written texts are the only everyday ones in some languages.
    written = [row for row in labelled if row["source"] == "written-languages"]
    english = [row for row in labelled if row["source"] in ("english", "written", "goemotions", "semeval")][::2]
    pool = [row for row in read_rows(f"{work}/pool.jsonl") if "language" in row]
    evidence, shares = evidence_of_pieces(
        tokenizer, [r for r in pool + english + 3 * written if r["text"] not in held_out]
    )
    found = KMeans(CLASSES - 1, n_init=1, max_iter=25, random_state=1).fit(evidence, sample_weight=shares.sqrt())
    # Class 0 says nothing.
    tensors = {
        "piece_classes": ((torch.tensor(found.labels_) + 1) * evidence.any(1)).float(),
        "heads.language.weight": torch.cat(
            [evidence[:1] * 0, torch.tensor(found.cluster_centers_).float()]
        ).T.contiguous(),
        "heads.language.bias": torch.tensor([PRIORS.get(code, 0.0) for code in NAMES]),
    }
    save_file(tensors, f"{work}/languages.safetensors")


def language_logits(tensors, ids):
    return (
        tensors["heads.language.weight"][:, tensors["piece_classes"][ids].long()].sum(1)
        + tensors["heads.language.bias"]
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
