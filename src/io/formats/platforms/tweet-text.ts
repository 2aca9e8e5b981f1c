import { cutShort, decodeEntities } from "./platform-post.js";

/** A tweet's text, decoded. An ellipsis where a retweet or a long tweet runs out of room is counted as a cut. */
export function tweetText(escaped: string, count: (kind: string) => void, isTruncated = false): string {
  const text = decodeEntities(escaped);
  const endsCut = /…( https?:\S+){0,2}$/.test(text.slice(-200));
  if (isTruncated || (endsCut && (text.startsWith("RT @") || text.length > 250))) count(cutShort);
  return text;
}
