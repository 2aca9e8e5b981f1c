const plain = (text: string): string => text.normalize("NFKC").toLowerCase().replace(/[’‘`]/g, "'");
const wordCharacter = "[\\p{L}\\p{N}_]";

/** Matches a text that has every word of a query, in any case. What is in quotes must be there as whole words. */
export function matcher(query: string): (text: string) => boolean {
  const patterns = Array.from(plain(query).matchAll(/["“]([^"”]+)["”]|[^\s"“”]+/g), ([word, phrase]) => {
    const literal = (phrase?.trim() ?? word).replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&").replace(/\s+/g, "\\s+");
    return new RegExp(phrase ? `(?<!${wordCharacter})${literal}(?!${wordCharacter})` : literal, "u");
  });
  return (text) => {
    const searched = patterns.length === 0 ? text : plain(text);
    return patterns.every((pattern) => pattern.test(searched));
  };
}
