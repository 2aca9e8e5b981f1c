import { expect, test } from "vitest";
import { postsIn } from "./files.js";

/** A text as Meta writes it. */
export const garbled = (text) => Buffer.from(text).toString("latin1");

/** Each case has an export's `content`, its `posts` by id, all of one time, and the `counts` of what is left out. */
export function testExports(cases, time) {
  test.each(Object.entries(cases))("%s is recognised by its content", async (_, { content, posts, counts = {} }) => {
    const notices = new Map();
    expect(await postsIn("export", content, {}, notices)).toEqual(
      Object.entries(posts).map(([id, text]) => ({ id, text, time })),
    );
    expect(Object.fromEntries([...notices].map(([kind, { count }]) => [kind, count]))).toEqual(counts);
  });
}
