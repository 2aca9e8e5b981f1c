// In the page, a post is an array without the names of its fields, which would take a third of the room.
import type { ListedPost } from "./data.js";

const fields = [
  "id",
  "text",
  "label",
  "confidence",
  "coverage",
  "marks",
  "second",
  "period",
  "groups",
  "tags",
  "terms",
  "given",
] as const;

export type PackedPost = readonly unknown[];

export const packPost = (post: ListedPost): PackedPost => fields.map((field) => post[field] ?? null);

export function unpackPost(packed: PackedPost): ListedPost {
  return Object.fromEntries(fields.map((field, at) => [field, packed[at] ?? undefined])) as unknown as ListedPost;
}
