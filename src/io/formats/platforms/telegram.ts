import { cellText, isObject } from "../../post.js";
import { notPost, platformShape, textOf } from "./platform-post.js";

const ownKeys = ["date_unixtime", "text_entities", "from", "from_id", "actor", "action"];

/** Messages in result.json of Telegram Desktop. `date` is on the exporter's clock, and older exports have no other. */
export const telegram = platformShape({
  name: "telegram",
  consumes: ["date", "date_unixtime", "text_entities"],
  recognises: (record) =>
    (record.type === "message" || record.type === "service") &&
    "date" in record &&
    ("text" in record || "action" in record) &&
    (Array.isArray(record.text) || ownKeys.some((key) => key in record)),
  // A whole account has a list of chats. The export of one chat has its messages at the top.
  setting: ({ name, type }, path) =>
    /(^|\.)list\.messages$/.test(path)
      ? { chat: name ?? type, visibility: cellText(type).startsWith("public") ? "public" : "private" }
      : undefined,
  posts(record) {
    if (record.type === "service") return notPost;
    // A text with links or formatting is a list of pieces.
    const pieces = [record.text].flat().map((piece) => textOf(isObject(piece) ? piece.text : piece, ""));
    return [{ id: record.id, time: record.date_unixtime ?? record.date, text: pieces.join(""), record }];
  },
});
