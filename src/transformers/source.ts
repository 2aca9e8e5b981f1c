import { existsSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { quote, SenttwiError, UsageError } from "../errors.js";
import { cacheFolder } from "../resources/folders.js";

/** Where a model's files are, or will be once they are downloaded. */
export interface Source {
  /** What messages and cards call it. */
  readonly name: string;
  readonly folder: string;
  readonly hub?: { readonly repository: string; readonly revision: string };
}

const hubName = /^(?:hf:)?(\w[\w.-]*\/\w[\w.-]*)(?:@(\w[\w.-]*))?$/;

export const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

export const downloadsFolder = (): string => resolve(cacheFolder(), "transformers");

/** A folder, or else `OWNER/NAME[@REVISION]` on the Hugging Face Hub. With `hf:` in front it is never a folder. */
export function findSource(name: string): Source {
  const isHub = name.startsWith("hf:");
  if (!isHub && isFolder(name)) return { name, folder: resolve(name) };
  const [, repository, revision = "main"] = hubName.exec(name) ?? [];
  if (repository === undefined) {
    if (!isHub)
      throw new SenttwiError(`${name}: there is no such folder.\nCheck the path. A model on the Hub is hf:OWNER/NAME.`);
    throw new UsageError(`${quote(name)} is no model's name.\nWrite hf:OWNER/NAME, or hf:OWNER/NAME@REVISION.`);
  }
  // This is where Transformers.js puts what it downloads.
  const folder = join(downloadsFolder(), repository, revision === "main" ? "" : revision);
  return { name: isHub ? name : `hf:${name}`, folder, hub: { repository, revision } };
}
