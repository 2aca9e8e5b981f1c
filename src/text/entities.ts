// What wasm/text/normalise.ts asks for when it meets an entity.
import { decodeHTMLStrict } from "entities/decode";

const codePointBits = 21;
const entity = /&#?[a-z\d]{1,30};/iy;
/** Platforms escape these three, and seldom any other. They spare a process the making of HTML's whole table. */
const usual = new Map(Object.entries({ "&amp;": "&", "&lt;": "<", "&gt;": ">", "&": "&" }));

/** The character of the entity at a position, with the entity's length above its bits. Any other "&" is itself. */
export function readEntity(text: string, position: number): number {
  entity.lastIndex = position;
  const name = entity.exec(text)?.[0] ?? "&";
  const decoded = usual.get(name) ?? decodeHTMLStrict(name);
  // A few entities are two characters, of which the first carries the sense.
  return (decoded.codePointAt(0) as number) | ((decoded === name ? 1 : name.length) << codePointBits);
}
