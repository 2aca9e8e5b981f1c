"""Scores hard posts with two models that were never trained on sentiment labels of tweets.

Usage: judge.py POSTS.jsonl SCORES.jsonl
"""

import json
import sys
from pathlib import Path

import torch
from transformers import AutoModelForSeq2SeqLM, AutoModelForSequenceClassification, AutoTokenizer

BATCH = 32


def in_batches(texts, score):
    """Scores texts of like length together, and returns the rows in the texts' order."""
    order = sorted(range(len(texts)), key=lambda i: len(texts[i]))
    rows = torch.cat([score([texts[i] for i in order[at : at + BATCH]]) for at in range(0, len(order), BATCH)])
    return rows[torch.tensor(order).argsort()]


def entailment(texts):
    """Negative, neutral and positive: a post is neutral as far as it entails neither opinion."""
    name = "facebook/bart-large-mnli"
    tokenizer = AutoTokenizer.from_pretrained(name)
    model = AutoModelForSequenceClassification.from_pretrained(name, dtype=torch.bfloat16)

    def entails(batch, opinion):
        claims = [f"The writer's opinion is {opinion}."] * len(batch)
        logits = model(**tokenizer(batch, claims, padding=True, return_tensors="pt")).logits
        return logits.float().softmax(1)[:, model.config.label2id["entailment"]]

    def score(batch):
        negative, positive = entails(batch, "negative"), entails(batch, "positive")
        scores = torch.stack([negative, (1 - negative) * (1 - positive), positive], 1)
        return scores / scores.sum(1, keepdim=True)

    return in_batches(texts, score)


def prompted(texts):
    """The share of "positive" beside "negative". This model never answers "neutral", so it is not asked to."""
    name = "google/flan-t5-base"
    tokenizer = AutoTokenizer.from_pretrained(name)
    model = AutoModelForSeq2SeqLM.from_pretrained(name, dtype=torch.bfloat16)
    answers = [tokenizer(word).input_ids[0] for word in ("negative", "positive")]

    def score(batch):
        prompts = [f"Review: {text}\nIs this review positive or negative?" for text in batch]
        start = torch.full((len(batch), 1), model.config.decoder_start_token_id)
        logits = model(**tokenizer(prompts, padding=True, return_tensors="pt"), decoder_input_ids=start).logits
        return logits[:, 0, answers].float().softmax(1)[:, 1]

    return in_batches(texts, score)


def main(posts, out):
    texts = [json.loads(line)["text"] for line in Path(posts).read_text().splitlines()]
    with torch.inference_mode():
        rows = zip(texts, entailment(texts).tolist(), prompted(texts).tolist(), strict=True)
    lines = (json.dumps({"text": text, "entailed": scores, "positive": share}) for text, scores, share in rows)
    Path(out).write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
