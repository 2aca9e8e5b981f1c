import type { Source } from "../../bytes/source.js";
import type { Format } from "../../format.js";
import { isObject } from "../../post.js";
import { statusText } from "./mastodon.js";
import { platformFormat } from "./platform-post.js";

const isOutbox = ({ sample }: Source): boolean => /^\s*\{/.test(sample) && /[^\\]"orderedItems"\s*:\s*\[/.test(sample);

/** outbox.json of a Mastodon archive: ActivityPub activities. Most boosts are only a link, and so no post. */
export const mastodonArchive: Format = {
  ...platformFormat({
    name: "mastodon-archive",
    within: () => "orderedItems",
    consumes: ["published", "content", "contentMap", "summary"],
    recognises: () => true,
    posts(activity) {
      const record = activity.object;
      if (!isObject(record) || (activity.type !== "Create" && activity.type !== "Announce")) return [];
      const { id, published } = activity.type === "Announce" ? activity : record;
      return [
        { id, time: published ?? activity.published, text: statusText(record.summary, record.content ?? ""), record },
      ];
    },
  }),
  recognises: isOutbox,
};
