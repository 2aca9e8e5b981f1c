// Installs and builds, so that `npm start` and `npm test` each work alone on a fresh clone.
import { execFileSync, execSync } from "node:child_process";
import { existsSync } from "node:fs";

// Standard output belongs to the command that runs next.
const stdio = ["ignore", 2, 2];
if (!existsSync("node_modules/.package-lock.json")) {
  execSync("npm ci --include=dev --ignore-scripts --no-audit --no-fund", { stdio });
}
execFileSync(process.execPath, ["scripts/build.mjs"], { stdio });
