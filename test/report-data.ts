import { readFileSync } from "node:fs";
import { unpackPost } from "../src/report/packed-posts.js";

/** The data that a report's page is drawn from. */
export function reportData(path: string) {
  const data = JSON.parse(/id="data">(.*?)<\/script>/s.exec(readFileSync(path, "utf8"))?.[1] ?? "");
  return { ...data, posts: data.posts.map(unpackPost) };
}
