import { packageRoot } from "../package-root.js";
import { fs } from "./fs.js";

/** A file of this package; undefined where a bundler has taken the code away from it. */
export function ownFile(path: string): URL | undefined {
  try {
    // Above a bundle lies its user's project, which may have a file of the same name.
    const { name } = JSON.parse(fs.readFileSync(new URL("package.json", packageRoot), "utf8"));
    const url = new URL(path, packageRoot);
    return name === "senttwi" && fs.existsSync(url) ? url : undefined;
  } catch {
    return undefined;
  }
}
