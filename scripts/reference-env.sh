#!/usr/bin/env bash
# Installs the programs that benchmarks and the Spark test run against into .reference/, from conda-forge.
set -euo pipefail
cd "$(dirname "$0")/.."
[ -x .reference/bin/spark-submit ] && exit 0
command -v micromamba >/dev/null || { echo "This needs micromamba: https://mamba.readthedocs.io" >&2; exit 1; }
micromamba create --yes --quiet --prefix "$PWD/.reference" --override-channels --channel conda-forge \
  python=3.11 scikit-learn vadersentiment fasttext pyspark pyarrow openjdk=17
