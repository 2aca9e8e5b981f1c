#!/usr/bin/env bash
# Installs Node 24 into .setups/node24/, from conda-forge, for the benchmark of speed.
set -euo pipefail
cd "$(dirname "$0")/.."
[ -x .setups/node24/bin/node ] && exit 0
command -v micromamba >/dev/null || { echo "This needs micromamba: https://mamba.readthedocs.io" >&2; exit 1; }
micromamba create --yes --quiet --prefix "$PWD/.setups/node24" --override-channels --channel conda-forge nodejs=24 >&2
