import { quote, SenttwiError } from "../../errors.js";

/** The tag set of Gimpel et al. 2011. */
export const arkTags: readonly string[] = "N O ^ S Z L M V A R ! D P & T X Y # @ ~ U E $ , G".split(" ");

export interface TaggedPost {
  readonly words: readonly string[];
  readonly tags: readonly string[];
}

/** Reads a word and its tag a line, with a blank line after each post. `file` is what a message calls the text. */
export function parseTaggedPosts(text: string, file: string): TaggedPost[] {
  const fault = (cause: string): Error =>
    new SenttwiError(`${file}: ${cause}\nGet a whole copy with: senttwi resources fetch ${file}`);
  const posts: { words: string[]; tags: string[] }[] = [];
  const lines = text.split(/\r?\n/);
  for (const [index, line] of lines.entries()) {
    if (line.trim() === "") continue;
    const [word, tag] = line.split("\t");
    if (!arkTags.includes(tag)) throw fault(`line ${index + 1}: ${quote(line)} is not a word, a tab and an ARK tag.`);
    if (!lines[index - 1]?.trim()) posts.push({ words: [], tags: [] });
    posts[posts.length - 1].words.push(word);
    posts[posts.length - 1].tags.push(tag);
  }
  if (posts.length === 0) throw fault("there are no tagged posts.");
  return posts;
}
