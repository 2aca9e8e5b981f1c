// What `themes` and `report --themes` share.
import { readFile } from "node:fs/promises";
import { Option } from "commander";
import { messageOf, SenttwiError } from "../../errors.js";
import { fileFault } from "../../io/bytes/file-faults.js";
import type { AsyncModel } from "../../model/async-model.js";
import type { FittedThemes } from "../../themes/themes.js";
import { isOnDeep, type ModelOptions, openOneModel } from "./model.js";

export const fromThemesOption = (): Option =>
  new Option("--from-themes <file>", "use the themes that senttwi themes --save wrote");

/** Where the deep model must read every post anyway, it also gives the labels, unless another model is named. */
export const deepByDefault = <Options extends ModelOptions>(options: Options): Options =>
  options.model === undefined && options.fallback === undefined ? { ...options, model: "deep" } : options;

export const embedderFor = async (model: AsyncModel, { jobs }: ModelOptions): Promise<AsyncModel> =>
  isOnDeep(model) ? model : openOneModel("deep", { jobs });

export async function readThemes(path: string): Promise<FittedThemes> {
  const bytes = await readFile(path).catch((error: unknown) => Promise.reject(fileFault(error, path, "read")));
  const { openThemes } = await import("../../themes/themes-file.js");
  let saved: unknown;
  try {
    saved = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch (error) {
    throw new SenttwiError(`${path} is not JSON in UTF-8: ${messageOf(error)}\nCheck its commas and quotation marks.`);
  }
  return openThemes(saved, path);
}
