#!/usr/bin/env bash
# Makes .setups/ a user's project: the tarball of this checkout, beside the tools that test/setups runs it with.
set -euo pipefail
cd "$(dirname "$0")/.."
mkdir -p .setups
rm -rf .setups/node_modules/senttwi .setups/node_modules/.package-lock.json .setups/*.tgz
npm pack --silent --pack-destination .setups >&2
cd .setups
echo '{ "private": true }' >package.json
npm install --prefix . --ignore-scripts --no-package-lock --no-audit --no-fund ./*.tgz \
  jest@30.5.2 typescript@5.9.3 next@16.5.3 react@19.3.1 react-dom@19.3.1 bun@1.5.0 deno@2.9.6 workerd@1.20261217.1 >&2
# Its install script puts the program for this machine in place.
npm rebuild --prefix . bun >&2
