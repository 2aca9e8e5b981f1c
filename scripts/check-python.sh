#!/usr/bin/env bash
# Lints all Python and checks its format. It installs ruff from conda-forge on first use.
set -euo pipefail
cd "$(dirname "$0")/.."
prefix="$PWD/node_modules/.cache/ruff"
if [ ! -x "$prefix/bin/ruff" ]; then
  command -v micromamba >/dev/null || { echo "This needs micromamba: https://mamba.readthedocs.io" >&2; exit 1; }
  micromamba create --yes --prefix "$prefix" --override-channels --channel conda-forge ruff=0.16
fi
"$prefix/bin/ruff" check --no-cache
"$prefix/bin/ruff" format --no-cache --check
