import type { Encoded, Encoder } from "./encoder.js";

/** An encoder that runs no text twice. It keeps every result, so it suits only a set of posts that is in memory anyway. */
export function remembering(encoder: Encoder): Encoder {
  const known = new Map<string, Encoded>();
  return {
    width: encoder.width,
    embeddingWidth: encoder.embeddingWidth,
    knows: encoder.knows?.bind(encoder),
    encode(texts, { mentions } = {}) {
      const keys = texts.map((text, index) => `${JSON.stringify(mentions?.[index] ?? [])}${text}`);
      const fresh = [...keys.keys()].filter((index) => !known.has(keys[index]));
      const options = { mentions: fresh.map((index) => mentions?.[index]), embeds: true };
      const encoded = encoder.encode(
        fresh.map((index) => texts[index]),
        options,
      );
      fresh.forEach((index, at) => known.set(keys[index], encoded[at]));
      return keys.map((key) => known.get(key) as Encoded);
    },
  };
}
