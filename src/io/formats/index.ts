import type { Format } from "../format.js";
import { csv, tsv } from "./delimited.js";
import { json, jsonl } from "./json.js";
import { lines } from "./lines.js";
import { parquet } from "./parquet.js";
import { bluesky } from "./platforms/bluesky.js";
import { mastodon } from "./platforms/mastodon.js";
import { mastodonArchive } from "./platforms/mastodon-archive.js";
import { reddit } from "./platforms/reddit.js";
import { twitterV1 } from "./platforms/twitter-v1.js";
import { twitterV2 } from "./platforms/twitter-v2.js";
import { xArchive } from "./platforms/x-archive.js";
import { results } from "./results.js";
import { semeval } from "./semeval.js";
import { sentiment140 } from "./sentiment140.js";
import { xlsx } from "./xlsx.js";

/** Every format that can be read. The first that recognises a file reads it. */
export const formats: readonly Format[] = [
  xlsx,
  parquet,
  results,
  xArchive,
  twitterV1,
  twitterV2,
  bluesky,
  mastodon,
  mastodonArchive,
  reddit,
  json,
  jsonl,
  sentiment140,
  semeval,
  csv,
  tsv,
  lines,
];
