import { pageHtml } from "../pages/html.js";
import type { ReportData } from "./data.js";
import { packPost } from "./packed-posts.js";
import { overview } from "./tables/overview.js";
import { answers } from "./tables/sentences.js";

export function reportHtml(data: ReportData): Promise<string> {
  return pageHtml({
    name: "report",
    title: data.title,
    data: { ...data, posts: data.posts.map(packPost) },
    fallback: `${[...overview(data), ...answers(data)].join(" ")} For the rest, open this file in a browser.`,
  });
}
