import { isUtf8 } from "node:buffer";
import { decodeXML } from "entities/decode";
import { Parser } from "saxen";

interface XmlVisitor {
  open?(element: string, attribute: (name: string) => string | undefined, parent?: string): void;
  /** `text` is what stands between the element's last tag and its end. */
  close?(element: string, text: string, parent?: string): void;
}

function localName(name: string): string {
  for (let at = 0; at < name.length; at++) if (name[at] === ":") return name.slice(at + 1);
  return name;
}

const decoded = (text: string): string => (text.includes("&") ? decodeXML(text) : text);

/** Runs through XML in order. Names lose their prefixes, which each program chooses for itself. */
export function visitXml(xml: Buffer | undefined, visitor: XmlVisitor): void {
  if (!xml?.length) return;
  if (!isUtf8(xml)) throw new Error("its text is not UTF-8");
  let text = "";
  let attributes: () => Record<string, string>;
  function attribute(wanted: string): string | undefined {
    const all = attributes();
    if (all[wanted] !== undefined) return decoded(all[wanted]);
    for (const key in all) if (localName(key) === wanted) return decoded(all[key]);
    return undefined;
  }
  const open = [""];
  const parser = new Parser();
  parser.on("openTag", (name, own) => {
    const element = localName(name);
    text = "";
    attributes = own;
    visitor.open?.(element, attribute, open[open.length - 1]);
    open.push(element);
  });
  parser.on("text", (piece) => (text += decoded(piece.includes("\r") ? piece.replace(/\r\n?/g, "\n") : piece)));
  parser.on("cdata", (piece) => (text += piece));
  parser.on("closeTag", () => {
    const element = open.pop() as string;
    visitor.close?.(element, text, open[open.length - 1]);
  });
  // The engine compiles the parser well only between its calls. Ever longer pieces keep the time of a huge element linear.
  for (let start = 0, end = 0; start < xml.length; start = end) {
    end = xml.indexOf("<", start + 2 ** 12 + (start >> 4)) + 1 || xml.length;
    parser.write(xml.toString("utf8", start, end));
  }
  parser.end();
}

/** Some attributes of each element of one name, or of one "parent/name". */
export function elementsOf(xml: Buffer | undefined, name: string, ...attributes: string[]): string[][] {
  const found: string[][] = [];
  visitXml(xml, {
    open(element, attribute, parent) {
      if (element === name || `${parent}/${element}` === name)
        found.push(attributes.map((key) => attribute(key) ?? ""));
    },
  });
  return found;
}
