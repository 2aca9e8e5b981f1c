"""Writes what scikit-learn makes of two small invented tables, for src/learners/reference.test.ts.

bash scripts/reference-env.sh
.reference/bin/python scripts/learner-fixture.py > src/learners/reference.fixture.json
npm run format
"""

import json

import numpy as np
import sklearn
from scipy.special import softmax
from sklearn.ensemble import AdaBoostClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import MultinomialNB
from sklearn.tree import DecisionTreeClassifier
from sklearn.utils.class_weight import compute_sample_weight

random = np.random.default_rng(1)
TRAIN, TEST = 90, 12
labels = random.choice(3, TRAIN + TEST, p=[0.2, 0.5, 0.3])
counts = random.poisson(random.uniform(0.1, 1.5, (3, 8))[labels])
# Both signs and many zeros. Sixty-fourths are exact in 32 bits.
reals = (
    np.round(64 * random.normal(random.normal(0, 0.7, (3, 5))[labels])) / 64 * (random.random((len(labels), 5)) < 0.6)
)
tables = {"counts": counts, "reals": reals}
y = labels[:TRAIN]
balanced = compute_sample_weight("balanced", y)
# With uneven weights no two splits are equally good, so chance plays no part in a tree.
weightings = {"none": np.ones(TRAIN), "balanced": balanced, "uneven": np.round(random.uniform(0.5, 2, TRAIN), 3)}


def predicted(model):
    return lambda x, weights, unseen: model.fit(x, y, sample_weight=weights).predict_proba(unseen)


def logistic(**options):
    """Class weights go in by scikit-learn's own option, and so are checked too."""
    model = LogisticRegression(tol=1e-12, max_iter=10_000, **options)
    return lambda x, _, unseen: model.fit(x, y).predict_proba(unseen)


def samme(x, weights, unseen):
    """scikit-learn flattens its probabilities, so these come from its members and their weights."""
    model = AdaBoostClassifier(n_estimators=12, learning_rate=0.5).fit(x, y, sample_weight=weights)
    votes = (
        weight * np.eye(3)[tree.predict(unseen)]
        for tree, weight in zip(model.estimators_, model.estimator_weights_, strict=False)
    )
    scores = softmax(sum(votes), axis=1)
    assert (scores.argmax(axis=1) == model.predict(unseen)).all()
    return scores


def log_shares(stump, rows):
    return np.log(np.maximum(stump.predict_proba(rows), np.finfo(float).eps))


def samme_r(x, weights, unseen):
    """scikit-learn no longer has it: this is algorithm 4 of Zhu et al. 2006, on scikit-learn's stumps."""
    logits, coded = 0, np.where(np.eye(3)[y] == 1, 1, -1 / 2)
    for _ in range(12):
        stump = DecisionTreeClassifier(max_depth=1).fit(x, y, sample_weight=weights)
        weights = weights * np.exp(-0.5 * (2 / 3) * (coded * log_shares(stump, x)).sum(axis=1))
        logits = logits + 0.5 * log_shares(stump, unseen)
    return softmax(logits, axis=1)


boosting = {"type": "adaboost", "estimators": 12, "learningRate": 0.5}
cases = [
    ({"type": "naive-bayes"}, "counts", "none", predicted(MultinomialNB())),
    ({"type": "naive-bayes", "alpha": 0.3}, "counts", "balanced", predicted(MultinomialNB(alpha=0.3))),
    ({"type": "logistic"}, "counts", "none", logistic()),
    ({"type": "logistic", "C": 0.1}, "counts", "balanced", logistic(C=0.1, class_weight="balanced")),
    ({"type": "logistic", "C": 10}, "reals", "balanced", logistic(C=10, class_weight="balanced")),
    (
        {"type": "tree", "maxDepth": 4, "minLeaf": 6},
        "reals",
        "uneven",
        predicted(DecisionTreeClassifier(max_depth=4, min_samples_leaf=6)),
    ),
    ({"type": "tree", "maxDepth": 2}, "counts", "uneven", predicted(DecisionTreeClassifier(max_depth=2))),
    ({**boosting, "algorithm": "SAMME"}, "reals", "uneven", samme),
    ({**boosting, "algorithm": "SAMME.R"}, "reals", "uneven", samme_r),
]

fixture = {
    "scikitLearn": sklearn.__version__,
    "labels": y.tolist(),
    "tables": {name: table.tolist() for name, table in tables.items()},
    "weightings": {name: weights.tolist() for name, weights in weightings.items()},
    "cases": [
        {
            "learner": learner,
            "table": table,
            "weighting": weighting,
            "scores": run(tables[table][:TRAIN], weightings[weighting], tables[table][TRAIN:]).round(6).tolist(),
        }
        for learner, table, weighting, run in cases
    ],
}
print(json.dumps(fixture))
