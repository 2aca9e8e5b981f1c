#!/usr/bin/env bash
# Installs a Playwright that can drive Firefox ESR. The project's own sends a command that only later Firefoxes know.
set -euo pipefail
cd "$(dirname "$0")/.."
[ -d .setups/firefox/node_modules/playwright-core ] ||
  npm install --prefix .setups/firefox --ignore-scripts --no-audit --no-fund playwright-core@1.58.2 >&2
