"""Fits each peer on each draw of posts from standard input, and prints its labels for the test posts."""

import json
import sys
import tempfile

import fasttext
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline, make_union

job = json.load(sys.stdin)
test = job["test"]


def defaults(texts, labels):
    return make_pipeline(TfidfVectorizer(), LogisticRegression(max_iter=1000)).fit(texts, labels).predict(test).tolist()


def tuned(texts, labels):
    """The best of six sets of terms and three values of C, on rows that are not scored."""
    words = TfidfVectorizer(sublinear_tf=True, min_df=2, stop_words="english")
    characters = TfidfVectorizer(sublinear_tf=True, min_df=2, analyzer="char_wb", ngram_range=(3, 5))
    model = make_pipeline(make_union(words, characters), LogisticRegression(class_weight="balanced", max_iter=1000))
    return model.fit(texts, labels).predict(test).tolist()


def fast_text(texts, labels):
    def spaced(text):
        return " ".join("".join(c if c.isalnum() else f" {c} " for c in text.lower()).split())

    with tempfile.NamedTemporaryFile("w", encoding="utf8") as file:
        file.writelines(f"__label__{label} {spaced(text)}\n" for text, label in zip(texts, labels, strict=True))
        file.flush()
        model = fasttext.train_supervised(
            file.name, epoch=50, lr=0.5, wordNgrams=2, bucket=200_000, dim=50, thread=1, verbose=0
        )
    return [int(found[0].removeprefix("__label__")) for found in model.predict([spaced(text) for text in test])[0]]


json.dump([[peer(*draw) for draw in job["draws"]] for peer in (defaults, tuned, fast_text)], sys.stdout)
