import type { JsonObject } from "../../json/unwrap.js";
import { cellText, isObject } from "../../post.js";
import { htmlText, notPost, platformShape, textOf } from "./platform-post.js";

/** A content warning, which is plain text, above a status's HTML as text. */
const statusText = (warning: unknown, html: unknown): string =>
  `${cellText(warning).trim()}\n${htmlText(textOf(html))}`;

/** Statuses of Mastodon's API. A boost takes its original's text. */
export const mastodon = platformShape({
  name: "mastodon",
  consumes: ["created_at", "content", "spoiler_text"],
  recognises: (record) => "content" in record && ("spoiler_text" in record || "reblog" in record),
  posts(status) {
    const original = isObject(status.reblog) ? status.reblog : status;
    const isHidden = original.visibility === "private" || original.visibility === "direct";
    const record = isHidden ? { ...status, visibility: original.visibility } : status;
    return [
      { id: status.id, time: status.created_at, text: statusText(original.spoiler_text, original.content), record },
    ];
  },
});

/** outbox.json of a Mastodon archive: ActivityPub activities. Most boosts are only a link, and so no post. */
export const mastodonArchive = platformShape({
  name: "mastodon-archive",
  consumes: ["published", "content", "contentMap", "summary"],
  recognises: (activity) =>
    "object" in activity && /^(Create|Announce|Update|Delete|Like|Undo)$/.test(cellText(activity.type)),
  posts(activity) {
    const note = activity.object;
    if (!isObject(note) || (activity.type !== "Create" && activity.type !== "Announce")) return notPost;
    const { id, published } = activity.type === "Announce" ? activity : note;
    const record = { ...note, visibility: visibilityOf("to" in note ? note : activity) };
    return [{ id, time: published ?? activity.published, text: statusText(note.summary, note.content ?? ""), record }];
  },
});

/** What the API calls the audience that ActivityPub spells out. */
function visibilityOf({ to, cc }: JsonObject): string | null {
  const has = (audience: unknown, pattern: RegExp): boolean =>
    [audience].flat().some((name) => pattern.test(cellText(name)));
  const everyone = /^(https:\/\/www\.w3\.org\/ns\/activitystreams#|as:)?Public$/;
  if (to === undefined && cc === undefined) return null;
  if (has(to, everyone) || has(cc, everyone)) return has(to, everyone) ? "public" : "unlisted";
  return has(to, /\/followers$/) ? "private" : "direct";
}
