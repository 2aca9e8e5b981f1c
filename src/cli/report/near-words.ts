import { relatedWords } from "../../encoders/recurrent/vocabulary/related-words.js";
import { load } from "../../library/library.js";
import type { AsyncModel } from "../../model/async-model.js";
import { Model } from "../../model/model.js";
import { findRecurrent } from "../../pipeline/networks/base-network.js";
import type { ReportOptions } from "../../report/summarise.js";

/** Finds words of like meaning in the model's vocabulary, or in the bundled model's if it has none. */
export async function nearWordsOf(model: AsyncModel): Promise<ReportOptions["nearWords"]> {
  const networkOf = (each: AsyncModel) =>
    each instanceof Model ? findRecurrent(Model.dataOf(each).classifier) : undefined;
  const network = networkOf(model) ?? networkOf(await load());
  return network && ((among) => relatedWords(network.vocabulary, among));
}
