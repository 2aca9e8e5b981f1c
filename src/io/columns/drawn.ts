import type { Post } from "../post.js";
import { fieldOf } from "./columns.js";

/** How `label` or `sample` came to a post: by chance, or by a choice that makes it unfit to measure anything with. */
export type Drawn = "random" | "chosen";

/** What a labels file's `drawn` column says of a post; undefined for a post from any other file. */
export function drawnOf(post: Post): Drawn | undefined {
  const cell = fieldOf(post, "drawn")?.trim().toLowerCase();
  return cell === "random" || cell === "chosen" ? cell : undefined;
}
