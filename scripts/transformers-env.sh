#!/usr/bin/env bash
# Puts what the tests and benchmarks of transformers need into .transformers/: Transformers.js, a PyTorch for
# processors alone from conda-forge, and a small classifier exported to ONNX.
set -euo pipefail
cd "$(dirname "$0")/.."
folder="$PWD/.transformers"

# In the project's own folder, npm leaves an optional peer out. The install script would only fetch CUDA libraries.
if [ ! -e node_modules/@huggingface/transformers ]; then
  range=$(node -p 'require("./package.json").peerDependencies["@huggingface/transformers"]')
  npm install --prefix "$folder" --ignore-scripts --no-audit --no-fund "@huggingface/transformers@$range" >&2
  mkdir -p node_modules/@huggingface
  ln -sfn "$folder/node_modules/@huggingface/transformers" node_modules/@huggingface/transformers
fi

if [ ! -x "$folder/python/bin/python" ]; then
  command -v micromamba >/dev/null || { echo "This needs micromamba: https://mamba.readthedocs.io" >&2; exit 1; }
  micromamba create --yes --quiet --prefix "$folder/python" --override-channels --channel conda-forge \
    python=3.11 'pytorch=2.*=cpu_generic*' 'transformers=5' onnx onnxruntime
fi

[ -d "$folder/sst-2" ] || "$folder/python/bin/python" integrations/onnx/export.py \
  distilbert/distilbert-base-uncased-finetuned-sst-2-english "$folder/sst-2" >&2
