"""Times scikit-learn on a matrix that learners.bench.ts wrote: learners.py FOLDER COLUMNS LEARNER_AS_JSON."""

import json
import sys
import time

import numpy as np
import sklearn
from scipy.sparse import csr_matrix
from sklearn.ensemble import AdaBoostClassifier, BaggingClassifier

folder, columns, learner = sys.argv[1], int(sys.argv[2]), json.loads(sys.argv[3])
labels, offsets, indices = (np.fromfile(f"{folder}/{name}", np.int32) for name in ["labels", "offsets", "indices"])
matrix = csr_matrix((np.fromfile(f"{folder}/values", np.float32), indices, offsets), (len(labels), columns))
matrix.sort_indices()

if learner["type"] == "adaboost":
    model = AdaBoostClassifier(
        n_estimators=learner["estimators"], learning_rate=learner["learningRate"], random_state=1
    )
else:
    model = BaggingClassifier(
        n_estimators=learner["estimators"],
        max_samples=learner["maxSamples"],
        max_features=learner["maxFeatures"],
        bootstrap=learner["bootstrap"],
        bootstrap_features=learner["bootstrapFeatures"],
        random_state=1,
    )
# Its trees read columns; it is given them, so that it need not convert in every round.
matrix = matrix.tocsc()
start = time.process_time()
model.fit(matrix, labels)
print(json.dumps({"seconds": time.process_time() - start, "version": sklearn.__version__}))
