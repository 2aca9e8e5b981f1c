/** A test by a pattern with Unicode's classes. As a literal, it would have them looked up before the first result. */
export function lazyPattern(source: string): (text: string) => boolean {
  let pattern: RegExp | undefined;
  return (text) => (pattern ??= new RegExp(source, "u")).test(text);
}

export const isLetters: (text: string) => boolean = lazyPattern(String.raw`^\p{L}+$`);
