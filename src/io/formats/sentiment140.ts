import { cutSource, recordDropper, type TablePart } from "../bytes/cut.js";
import type { Start } from "../bytes/source.js";
import { isTextName } from "../columns/names.js";
import { decodeEntities } from "../columns/post-text.js";
import { fixedLayout, titleRows } from "../columns/table.js";
import { cellCutter, type Dialect, fitRow, marksOfRow, rowReader, sampleRows } from "../csv/cells.js";
import type { Format } from "../format.js";

const columns = ["polarity", "id", "date", "query", "user", "text"];
const polarities = new Map(Object.entries({ 0: "negative", 2: "neutral", 4: "positive" }));

function dialectOf(source: Start): Dialect {
  const delimiter = /^"?[024]"?([,;\t|]) ?"?\d/m.exec(source.sample)?.[1] ?? ",";
  return { delimiter, isSpaced: /^"?[024]"?. /.test(source.sample), newline: source.newline };
}

/** The Sentiment140 corpus: six columns and no header. */
export const sentiment140: Format<TablePart> = {
  name: "sentiment140",
  recognises(source) {
    const rows = sampleRows(source, dialectOf(source));
    const fits = rows.filter((row) => row.length >= 6 && polarities.has(row[0]) && /^\w{3} \w{3} \d\d \d/.test(row[2]));
    return (
      2 * fits.length > rows.length &&
      !rows.slice(0, rows.indexOf(fits[0])).some((row) => row.length >= 6 && isTextName(row[5]))
    );
  },
  isSettled: () => true,
  async *parts(source, options) {
    const layout = fixedLayout(source, columns, options);
    const dialect = dialectOf(source);
    const dropTitles = recordDropper(
      titleRows(source, sampleRows(source, dialect), () => false),
      marksOfRow,
    );
    for await (const part of cutSource(source, cellCutter(dialect))) yield { ...dropTitles(part), layout };
  },
  read(part, collector) {
    const nextRow = rowReader(part);
    return () => {
      const [polarity, id, date, query, user, text] = fitRow(nextRow(), columns.length);
      collector.add(part.layout, [
        polarities.get(polarity) ?? polarity,
        id,
        date,
        query,
        user,
        decodeEntities(text).trim(),
      ]);
    };
  },
};
