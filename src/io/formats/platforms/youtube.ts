import type { JsonObject } from "../../json/unwrap.js";
import { isObject } from "../../post.js";
import { htmlText, objectAt, platformShape, textOf } from "./platform-post.js";

const commentOf = (item: JsonObject): JsonObject => {
  const { topLevelComment } = objectAt(item, "snippet");
  return isObject(topLevelComment) ? topLevelComment : item;
};

/** Comments and comment threads of YouTube's Data API. `textDisplay` is HTML, and `textOriginal` is not always there. */
export const youtube = platformShape({
  name: "youtube",
  consumes: ["textOriginal", "textDisplay", "publishedAt"],
  recognises: (item) =>
    isObject(item.snippet) &&
    ["textOriginal", "textDisplay"].some((key) => key in objectAt(commentOf(item), "snippet")),
  posts(item) {
    const comment = commentOf(item);
    const { topLevelComment: _, ...thread } = objectAt(item, "snippet");
    const record = { ...thread, ...objectAt(comment, "snippet") };
    const text = typeof record.textOriginal === "string" ? record.textOriginal : htmlText(textOf(record.textDisplay));
    return [{ id: comment.id ?? item.id, time: record.publishedAt, text, record }];
  },
});
