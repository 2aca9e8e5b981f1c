import { decodeHTMLStrict } from "entities/decode";
import { tokenize } from "../text/tokenize.js";

const masks = new Map([
  ["mention", "@user"],
  ["url", "http"],
]);

/** A post as tweet models saw theirs (Barbieri and others 2020): handles and links masked, entities decoded. */
export function maskPost(text: string): string {
  let [masked, done] = ["", 0];
  for (const { kind, start, end } of tokenize(text)) {
    const mask = masks.get(kind);
    if (mask === undefined) continue;
    masked += text.slice(done, start) + mask;
    done = end;
  }
  return decodeHTMLStrict(masked + text.slice(done)).trim();
}
