#!/usr/bin/env bash
# Installs the programs that benchmarks and the tests of Spark and pandas run against into .reference/, from conda-forge.
set -euo pipefail
cd "$(dirname "$0")/.."
[ -x .reference/bin/spark-submit ] && [ -d .reference/lib/python3.11/site-packages/statsmodels ] && exit 0
command -v micromamba >/dev/null || { echo "This needs micromamba: https://mamba.readthedocs.io" >&2; exit 1; }
[ -d .reference/conda-meta ] && action=install || action=create
micromamba "$action" --yes --quiet --prefix "$PWD/.reference" --override-channels --channel conda-forge \
  python=3.11 scikit-learn statsmodels vadersentiment fasttext pyspark pyarrow pandas openpyxl openjdk=17
