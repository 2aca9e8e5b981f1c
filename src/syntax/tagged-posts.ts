import { quote, SenttwiError } from "../errors.js";

/** The tag set of Gimpel et al. 2011. */
export const arkTags: readonly string[] = "N O ^ S Z L M V A R ! D P & T X Y # @ ~ U E $ , G".split(" ");

export interface TaggedPost {
  readonly words: readonly string[];
  readonly tags: readonly string[];
}

/** Reads a word and its tag a line, with a blank line after each post. `file` is what a message calls the text. */
export function parseTaggedPosts(text: string, file: string): TaggedPost[] {
  const posts = [{ words: [] as string[], tags: [] as string[] }];
  text.split(/\r?\n/).forEach((line, index) => {
    if (line.trim() === "") return void posts.push({ words: [], tags: [] });
    const [word, tag] = line.split("\t");
    if (!arkTags.includes(tag)) {
      throw new SenttwiError(
        `${file}: line ${index + 1}: ${quote(line)} is not a word, a tab and an ARK tag.\n` +
          `Get a whole copy with: senttwi resources fetch ${file}`,
      );
    }
    posts[posts.length - 1].words.push(word);
    posts[posts.length - 1].tags.push(tag);
  });
  return posts.filter(({ words }) => words.length > 0);
}
