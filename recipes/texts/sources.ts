import type { Credit } from "../../src/resources/types.js";

/** The files that training read. Any that may not go into a shipped model is an error. */
export function shippable(sources: readonly Credit[]): readonly Credit[] {
  const barred = sources.find(({ use }) => use !== "model" && use !== "text");
  if (barred) throw new Error(`${barred.file} may not go into a model that is shipped.`);
  return sources;
}
