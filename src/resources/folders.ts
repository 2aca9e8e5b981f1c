import { join } from "node:path";
import envPaths from "env-paths";

export function cacheFolder(): string {
  return process.env.SENTTWI_CACHE || envPaths("senttwi", { suffix: "" }).cache;
}

export function resourceFolder(chosen?: string): string {
  return chosen || process.env.SENTTWI_RESOURCES || join(cacheFolder(), "resources");
}
