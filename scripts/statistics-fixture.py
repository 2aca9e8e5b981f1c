"""Writes what SciPy, statsmodels and scikit-learn make of invented predictions, for src/metrics/reference.test.ts.

bash scripts/reference-env.sh
.reference/bin/python scripts/statistics-fixture.py > src/metrics/reference.fixture.json
npm run format
"""

import itertools
import json

import numpy as np
import scipy
import sklearn
import statsmodels
from scipy import stats
from sklearn import metrics
from sklearn.model_selection import StratifiedGroupKFold
from statsmodels.stats.contingency_tables import mcnemar
from statsmodels.stats.multitest import multipletests

random = np.random.default_rng(1)
POSTS, GROUPS, RESAMPLES, FOLDS = 400, 40, 20_000, 5
CLASSES = np.arange(3)  # negative, neutral, positive
truth = random.choice(CLASSES, POSTS, p=[0.2, 0.5, 0.3])
groups = np.sort(np.concatenate([np.arange(GROUPS), random.integers(GROUPS, size=POSTS - GROUPS)]))
# Some groups are hard for every system, so the posts of a group are not independent.
ease = random.normal(0, 0.25, GROUPS)[groups]


def run(skill):
    return np.where(random.random(POSTS) < skill + ease, truth, random.choice(CLASSES, POSTS))


# The last system has a run for each of three seeds.
systems = [[run(0.5)], [run(0.58)], [run(0.62) for _ in range(3)]]


def measures(predicted):
    distance = abs(predicted - truth)
    return {
        "accuracy": metrics.accuracy_score(truth, predicted),
        "f1PN": metrics.f1_score(truth, predicted, labels=[0, 2], average="macro"),
        "averageRecall": metrics.balanced_accuracy_score(truth, predicted),
        "macroF1": metrics.f1_score(truth, predicted, average="macro"),
        "macroMAE": np.mean([distance[truth == label].mean() for label in CLASSES]),
    }


def of_matrices(matrices):
    """The same measures of many confusion matrices at once: scikit-learn would take an hour over the resamples."""
    right, support = np.einsum("...ii->...i", matrices), matrices.sum(-1)
    f1 = 2 * right / (support + matrices.sum(-2))
    distance = (matrices * abs(CLASSES[:, None] - CLASSES)).sum(-1)
    by_class = [f1[..., [0, 2]], right / support, f1, distance / support]
    return np.stack([right.sum(-1) / support.sum(-1), *(values.mean(-1) for values in by_class)])


NAMES = list(measures(truth))
PAIRS = list(itertools.combinations(range(len(systems)), 2))


def bootstrap(units):
    """Intervals of each system and of each pair's difference, where `units` has each post's unit of resampling."""

    def matrices_of(predicted):
        matrices = np.zeros((units.max() + 1, 3, 3))
        np.add.at(matrices, (units, truth, predicted), 1)
        assert np.allclose(of_matrices(matrices.sum(0)), list(measures(predicted).values()))
        return matrices

    tables = [[matrices_of(predicted) for predicted in runs] for runs in systems]

    def statistic(drawn, axis):
        means = [np.mean([of_matrices(table[drawn].sum(axis - 2)) for table in runs], 0) for runs in tables]
        return np.stack(means + [means[b] - means[a] for a, b in PAIRS])

    data = (np.arange(units.max() + 1),)
    result = stats.bootstrap(data, statistic, n_resamples=RESAMPLES, batch=500, method="percentile", rng=random)
    intervals = np.stack(result.confidence_interval, -1).round(5).tolist()
    differences = result.bootstrap_distribution[len(systems) :]
    tails = np.minimum((differences <= 1e-12).mean(-1), (differences >= -1e-12).mean(-1))
    return {
        "systems": [dict(zip(NAMES, own, strict=True)) for own in intervals[: len(systems)]],
        "differences": [dict(zip(NAMES, own, strict=True)) for own in intervals[len(systems) :]],
        "p": [dict(zip(NAMES, own, strict=True)) for own in np.minimum(1, 2 * tails).tolist()],
    }


def over_seeds(runs):
    values = {name: [measures(predicted)[name] for predicted in runs] for name in NAMES}
    means = {name: stats.tmean(own) for name, own in values.items()}
    return means | ({"deviations": {name: stats.tstd(own) for name, own in values.items()}} if len(runs) > 1 else {})


def mcnemar_p(only_first, only_second, exact):
    return mcnemar([[0, only_first], [only_second, 0]], exact=exact, correction=False).pvalue


def digits(classes):
    return "".join(map(str, classes))


families = [[0.01, 0.04, 0.03, 0.005], [0.02, 0.02, 0.5, 0.9, 0.0002], [0.3], random.uniform(0, 0.2, 10).tolist()]
first, second = (systems[index][0] == truth for index in (0, 1))
folds = StratifiedGroupKFold(FOLDS).split(truth, truth, groups)
shares = [np.bincount(truth[test]) / np.bincount(truth) for _, test in folds]
fixture = {
    "versions": {package.__name__: package.__version__ for package in (scipy, statsmodels, sklearn)},
    "truth": digits(truth),
    "groupSizes": np.bincount(groups).tolist(),
    "systems": [[digits(predicted) for predicted in runs] for runs in systems],
    "measures": [over_seeds(runs) for runs in systems],
    "byPost": bootstrap(np.arange(POSTS)),
    "byGroup": bootstrap(groups),
    "mcnemar": mcnemar_p((first & ~second).sum(), (second & ~first).sum(), exact=False),
    "exactMcnemar": [mcnemar_p(0, count, exact=True) for count in range(1, 7)],
    "holm": [[ps, multipletests(ps, method="holm")[1].tolist()] for ps in families],
    "foldShareDeviation": np.std(shares),
}
print(json.dumps(fixture))
