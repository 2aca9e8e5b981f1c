import { decodeXML } from "entities/decode";
import { Parser } from "saxen";

interface XmlVisitor {
  open?(element: string, attribute: (name: string) => string | undefined, parent?: string): void;
  /** `text` is what stands between the element's last tag and its end. */
  close?(element: string, text: string, parent?: string): void;
}

const localName = (name: string): string => name.slice(name.indexOf(":") + 1);

/** Runs through XML in order. Names lose their prefixes, which each program chooses for itself. */
export function visitXml(xml: string, visitor: XmlVisitor): void {
  let text = "";
  const open: string[] = [];
  const parser = new Parser();
  parser.on("openTag", (name, attributes) => {
    text = "";
    const attribute = (wanted: string): string | undefined => {
      const all = attributes();
      for (const key in all) if (localName(key) === wanted) return decodeXML(all[key]);
      return undefined;
    };
    open.push(localName(name));
    visitor.open?.(localName(name), attribute, open.at(-2));
  });
  parser.on("text", (piece) => (text += decodeXML(piece.replace(/\r\n?/g, "\n"))));
  parser.on("cdata", (piece) => (text += piece));
  parser.on("closeTag", (name) => {
    open.pop();
    visitor.close?.(localName(name), text, open.at(-1));
  });
  if (xml !== "") parser.parse(xml);
}

/** Some attributes of each element of one name, or of one "parent/name". */
export function elementsOf(xml: string, name: string, ...attributes: string[]): string[][] {
  const found: string[][] = [];
  visitXml(xml, {
    open(element, attribute, parent) {
      if (element === name || `${parent}/${element}` === name)
        found.push(attributes.map((key) => attribute(key) ?? ""));
    },
  });
  return found;
}
