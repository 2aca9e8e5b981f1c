import type { JsonShape } from "../../json/unwrap.js";
import { appStore, googlePlay } from "./app-stores.js";
import { bluesky } from "./bluesky.js";
import { labelStudio } from "./label-studio.js";
import { mastodon, mastodonArchive } from "./mastodon.js";
import { reddit } from "./reddit.js";
import { slack } from "./slack.js";
import { telegram } from "./telegram.js";
import { snscrape, twitterV1, twitterV2, xArchive } from "./twitter.js";
import { youtube } from "./youtube.js";

/** The records of platforms and tools. The first that recognises a record reads it. */
export const platforms: readonly JsonShape[] = [
  xArchive,
  snscrape,
  twitterV1,
  twitterV2,
  bluesky,
  mastodon,
  mastodonArchive,
  reddit,
  youtube,
  telegram,
  slack,
  appStore,
  googlePlay,
  labelStudio,
];
