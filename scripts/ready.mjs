// Installs and builds, so that `npm start`, `npm test` and `npm pack` each work alone on a fresh clone.
import { execFileSync, execSync } from "node:child_process";
import { existsSync } from "node:fs";

// Standard output belongs to the command that runs next.
const stdio = ["ignore", 2, 2];
if (!existsSync("node_modules/.bin/esbuild")) {
  // npm hands its own flags down, as from `npm pack --dry-run` or `npm install --global .`.
  execSync("npm ci --include=dev --ignore-scripts --no-audit --no-fund --no-dry-run --no-global", { stdio });
}
execFileSync(process.execPath, ["scripts/build.mjs", ...process.argv.slice(2)], { stdio });
