import { decodeXML } from "entities/decode";
import { Parser } from "saxen";

/** Gives an attribute of the element that has just opened. */
export type Attribute = (name: string) => string | undefined;

export interface XmlVisitor {
  open?(element: string, attribute: Attribute): void;
  /** `text` is what stands between the element's last tag and its end. */
  close?(element: string, text: string): void;
}

const localName = (name: string): string => name.slice(name.indexOf(":") + 1);

/** Runs through XML in order. Names lose their prefixes, which each program chooses for itself. */
export function visitXml(xml: string, visitor: XmlVisitor): void {
  let text = "";
  const parser = new Parser();
  parser.on("openTag", (name, attributes) => {
    text = "";
    visitor.open?.(localName(name), (wanted) => {
      const all = attributes();
      for (const key in all) if (localName(key) === wanted) return decodeXML(all[key]);
      return undefined;
    });
  });
  parser.on("text", (piece) => (text += decodeXML(piece.replace(/\r\n?/g, "\n"))));
  parser.on("cdata", (piece) => (text += piece));
  parser.on("closeTag", (name) => visitor.close?.(localName(name), text));
  parser.parse(xml);
}

/** Some attributes of each element of one name. */
export function elementsOf(xml: string, name: string, ...attributes: string[]): string[][] {
  const found: string[][] = [];
  visitXml(xml, {
    open(element, attribute) {
      if (element === name) found.push(attributes.map((key) => attribute(key) ?? ""));
    },
  });
  return found;
}
