"""Times GridSearchCV on the posts and the search that standard input describes."""

import json
import resource
import sys
import time

from joblib import parallel_config
from sklearn.ensemble import AdaBoostClassifier
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV, StratifiedKFold
from sklearn.pipeline import Pipeline

job = json.load(sys.stdin)
steps = {
    "adaboost": (CountVectorizer(binary=True), AdaBoostClassifier(random_state=1)),
    "logistic": (TfidfVectorizer(binary=True), LogisticRegression(max_iter=300)),
}[job["learner"]]
names = {
    "features.0.ngrams": "words__ngram_range",
    "features.0.minDf": "words__min_df",
    "learner.C": "learner__C",
    "learner.estimators": "learner__n_estimators",
    "learner.learningRate": "learner__learning_rate",
}
grid = {
    names[path]: [tuple(value) if isinstance(value, list) else value for value in values]
    for path, values in job["grid"].items()
}
search = GridSearchCV(
    Pipeline(list(zip(["words", "learner"], steps, strict=True))),
    grid,
    cv=StratifiedKFold(5, shuffle=True, random_state=1),
    n_jobs=job["jobs"],
    refit=False,
)


def cpu_seconds():
    usages = [resource.getrusage(who) for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)]
    return sum(usage.ru_utime + usage.ru_stime for usage in usages)


start, cpu_start = time.perf_counter(), cpu_seconds()
# Forked workers start at once, and have ended, so that their time is counted, when the search has.
with parallel_config(backend="multiprocessing"):
    search.fit(job["texts"], job["labels"])
print(json.dumps({"wall": time.perf_counter() - start, "cpu": cpu_seconds() - cpu_start, "best": search.best_score_}))
