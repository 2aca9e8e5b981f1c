/** Writes a text's UTF-16 code units. */
export type TextWriter = (text: string) => void;

/** Gives a writer into `target`. The web has no call for this; where Node's is there, it is four times as fast as the loop. */
export function textWriter(target: Uint16Array): TextWriter {
  const bytes = globalThis.Buffer?.from(target.buffer, target.byteOffset, target.byteLength);
  if (bytes) return (text) => bytes.write(text, "utf16le");
  return (text) => {
    for (let i = 0; i < text.length; i++) target[i] = text.charCodeAt(i);
  };
}
