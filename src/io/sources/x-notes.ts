import type { JoinedNotes } from "../format.js";
import type { Post } from "../post.js";

/** A note is saved within a moment of its tweet. */
const secondsApart = [-5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5];

const secondOf = ({ time = "" }: Post): number => Math.round(Date.parse(time) / 1000);
const leadingMentions = /^(@\w+\s+)+/;
/** How a text starts, but for what differs between a tweet and its note: who is answered, links, and the cut. */
const openingOf = (text: string): string =>
  text
    .replace(leadingMentions, "")
    .replace(/https?:\S+|&(amp|lt|gt);/g, "")
    .replace(/[^\p{L}\p{N}]/gu, "")
    .slice(0, 100);

/** Finds each note's tweet in an X archive. No id links the two, so it is the one of the same time and the same start. */
export async function joinNotes(notes: AsyncIterable<Post[]>, tweets: AsyncIterable<Post[]>): Promise<JoinedNotes> {
  const bySecond = new Map<number, Post[]>();
  for await (const posts of notes) {
    for (const note of posts) bySecond.set(secondOf(note), [...(bySecond.get(secondOf(note)) ?? []), note]);
  }
  const joined = { texts: new Map<string, string>(), noteIds: new Set<string>() };
  if (bySecond.size === 0) return joined;
  for await (const posts of tweets) {
    for (const tweet of posts) {
      const second = secondOf(tweet);
      const near = secondsApart
        .flatMap((step) => bySecond.get(second + step) ?? [])
        .filter(({ id }) => !joined.noteIds.has(id));
      const opening = near.length > 0 ? openingOf(tweet.text) : "";
      const note = near.find(({ text }) =>
        opening === "" ? tweet.text.includes("…") : openingOf(text).startsWith(opening),
      );
      if (note === undefined) continue;
      const answered = leadingMentions.test(note.text) ? "" : (leadingMentions.exec(tweet.text)?.[0] ?? "");
      joined.texts.set(tweet.id, answered + note.text);
      joined.noteIds.add(note.id);
    }
  }
  return joined;
}
