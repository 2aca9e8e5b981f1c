import { load, Model } from "../src/index.js";
import { encodeModel } from "../src/model/model-file.js";
import { englishRules } from "../src/model/text-rules.js";

/** The bundled model, with the English text rules if its file has none. */
export async function ruledModel() {
  const data = Model.dataOf(await load());
  return load(encodeModel({ textRules: { ...englishRules, targets: false }, ...data }));
}
