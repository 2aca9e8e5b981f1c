import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { quote, SenttwiError, UsageError } from "../errors.js";

/** A model on the Hugging Face Hub. The revision is a branch, a tag, a commit, or a pull request's `refs/pr/N`. */
export interface HubModel {
  readonly repository: string;
  readonly revision: string;
}

/** Where a model is. `name` is what messages and cards call it. */
export type Source = { readonly name: string } & ({ readonly folder: string } | { readonly hub: HubModel });

const hubName = /^(?:hf:)?(\w[\w.-]*\/\w[\w.-]*)(?:@(\w[\w./-]*))?$/;

export const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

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
  return { name: isHub ? name : `hf:${name}`, hub: { repository, revision } };
}
