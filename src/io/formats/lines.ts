import { cutSource, lineCutter, type MarkedText, spanReader } from "../bytes/cut.js";
import { describeTable, type Table } from "../columns/table.js";
import type { Format } from "../format.js";

/** One post a line. An empty line is an empty post, so that the results line up with the input. */
export const lines: Format<MarkedText & Table> = {
  name: "lines",
  recognises: () => true,
  async *parts(source, options) {
    let table: Table | undefined;
    for await (const part of cutSource(source, lineCutter(source.newline, "keep"))) {
      table ??= describeTable({ file: source.file, columns: ["text"], rows: [] }, "line", options);
      yield { ...part, ...table };
    }
  },
  read(part, collector) {
    const nextLine = spanReader(part);
    return () => collector.add(part.layout, [nextLine()]);
  },
};
