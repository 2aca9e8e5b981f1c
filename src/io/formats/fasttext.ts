import { cutSource, lineCutter, sampleLines, spanReader, type TablePart } from "../bytes/cut.js";
import { holdsFor } from "../columns/header.js";
import { fixedLayout } from "../columns/table.js";
import type { Format } from "../format.js";

/** A label is a word anywhere in the line. The corpora of fastText's own examples put " , " after it. */
const labelPattern = /(?<!\S)__label__(\S+?)(?: ?,)?(?:\s+|$)/g;

/** fastText's training files: "__label__positive Lovely crew". */
export const fastText: Format<TablePart> = {
  name: "fasttext",
  recognises: (start) =>
    holdsFor(sampleLines(start), (line) => line.search(labelPattern) >= 0 && !/^\s*[[{]"/.test(line)),
  isSettled: () => true,
  async *parts(source, options) {
    const layout = fixedLayout(source, ["label", "text"], options);
    for await (const part of cutSource(source, lineCutter(source.newline, "skip"))) yield { ...part, layout };
  },
  read(part, collector) {
    const nextLine = spanReader(part);
    return () => {
      const line = nextLine();
      const labels = Array.from(line.matchAll(labelPattern), ([, label]) => label);
      collector.add(part.layout, [
        labels.length > 1 ? labels : (labels[0] ?? ""),
        line.replace(labelPattern, "").trim(),
      ]);
    };
  },
};
