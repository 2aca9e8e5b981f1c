import { SenttwiError } from "../../errors.js";
import { cutSource, lineCutter, sampleLines, spanReader, type TablePart } from "../bytes/cut.js";
import { mostTitleRows } from "../columns/header.js";
import { isTextName } from "../columns/names.js";
import { fixedLayout } from "../columns/table.js";
import type { Format } from "../format.js";
import { csv } from "./delimited.js";

/** What a line of a table or of JSON has, and a post seldom. */
const structure = /\t|[,;|](?! )|^\s*([[{]|$)|"\s*[:}\]]/;

/** One post a line. An empty line is an empty post, so that the results line up with the input. */
export const lines: Format<TablePart> = {
  name: "lines",
  recognises: () => true,
  isSettled(start, { from }) {
    const seen = sampleLines(start);
    const last = seen.at(-1) ?? "";
    return from !== undefined || !(structure.test(last) || isTextName(last) || /^[\s[{]*$/.test(seen[0]));
  },
  async *parts(source, options) {
    const layout = fixedLayout(source, ["text"], options);
    let top = "";
    for await (const part of cutSource(source, lineCutter(source.newline, "keep"))) {
      // A live stream's first line is answered at once, and may yet turn out to be the title of a table.
      if (options.from === undefined && part.places[0] <= mostTitleRows + 1) {
        const isLate = top !== "";
        top += part.text.slice(0, part.marks.at(-1)) + source.newline;
        if (isLate && csv.recognises({ ...source, sample: top }, options)) {
          throw new SenttwiError(
            `${source.file}, line ${part.places[0]}: a table follows what was taken for a post.\nSay which it is, with --from csv or --from lines.`,
          );
        }
      }
      yield { ...part, layout };
    }
  },
  read(part, collector) {
    const nextLine = spanReader(part);
    return () => collector.add(part.layout, [nextLine()]);
  },
};
