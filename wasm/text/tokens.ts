// From texts' code units to their tokens.
import { clearTraces, normalise } from "./normalise";
import { Post, postBytes, posts } from "./posts";
import { nextRecord, recordBytes, startRecords } from "./records";
import { scan } from "./scan";
import { hasSigns } from "./signs";

/** The spaces after each normal text, past which no rule looks. */
const gap = 8;

/** Reads `count` texts that have one code unit between them, and whose lengths are in `posts`. */
export function tokenise(original: usize, count: usize, records: usize, origins: usize): void {
  clearTraces();
  startRecords(records);
  for (let post = posts, from = 0, to = 0; post < posts + count * postBytes; post += postBytes) {
    const end = from + load<i32>(post, Post.length);
    const normalEnd = normalise(original, from, end, to, origins);
    const first = nextRecord;
    scan(to, normalEnd);
    store<i32>(post, i32(hasSigns(original + (from << 1), original + (end << 1))), Post.hasSigns);
    store<i32>(post, normalEnd, Post.normalEnd);
    store<usize>(post, first, Post.records);
    store<usize>(post, (nextRecord - first) / recordBytes, Post.tokens);
    from = end + 1;
    to = normalEnd + gap;
  }
}
