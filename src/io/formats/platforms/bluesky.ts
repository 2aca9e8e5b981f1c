import { cellText, isObject } from "../../post.js";
import { objectAt, platformFormat, textOf } from "./platform-post.js";

/** Jetstream's events. Version 2 wraps each in a message, with the commit's fields in its payload. */
export const bluesky = platformFormat({
  name: "bluesky",
  consumes: [],
  recognises: (event) => ("did" in event && "kind" in event) || (event.$type === "message" && isObject(event.payload)),
  posts(message) {
    const event = isObject(message.payload) ? message.payload : message;
    const commit = isObject(event.commit) ? event.commit : event;
    if (commit.operation !== "create" || commit.collection !== "app.bsky.feed.post") return [];
    const { createdAt, text } = objectAt(commit, "record");
    const id = `at://${cellText(event.did)}/${commit.collection}/${cellText(commit.rkey)}`;
    return [{ id, time: createdAt, text: textOf(text, ""), record: event }];
  },
});
