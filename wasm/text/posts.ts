// Texts are read side by side, each step for all of them before the next, which saves calls into the module.

const mostPosts = 64;
export const postBytes: usize = 64;
export const posts = memory.data(mostPosts * 64, 64);

/** The byte at which each number lies in a post's entry, as `PostField` of src/text/scanner.ts describes them. */
export const enum Post {
  length = 0,
  normalEnd = 4,
  records = 8,
  tokens = 12,
  hasSigns = 16,
  words = 20,
  familiarWords = 24,
  places = 28,
  plainWords = 32,
  familiarPlainWords = 36,
}
