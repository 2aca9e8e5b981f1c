"""Fits the two peers on the posts from standard input, and prints their labels for the test posts."""

import json
import sys
import tempfile

import fasttext
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

job = json.load(sys.stdin)
texts, labels, test = job["texts"], job["labels"], job["test"]


def logistic(**options):
    words = TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True)
    model = make_pipeline(words, LogisticRegression(max_iter=1000, **options))
    return model.fit(texts, labels).predict(test).tolist()


def fast_text():
    def spaced(text):
        return " ".join("".join(c if c.isalnum() else f" {c} " for c in text.lower()).split())

    with tempfile.NamedTemporaryFile("w", encoding="utf8") as file:
        file.writelines(f"__label__{label} {spaced(text)}\n" for text, label in zip(texts, labels, strict=True))
        file.flush()
        model = fasttext.train_supervised(
            file.name, epoch=50, lr=0.5, wordNgrams=2, bucket=200_000, dim=50, thread=1, verbose=0
        )
    return [int(found[0].removeprefix("__label__")) for found in model.predict([spaced(text) for text in test])[0]]


json.dump([logistic(), logistic(C=10, class_weight="balanced"), fast_text()], sys.stdout)
