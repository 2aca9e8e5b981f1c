import { unicodeEscape } from "../bytes/unicode-escape.js";
import { isFormula } from "../csv/formulas.js";
import { textRecords, type Writer } from "./writer.js";

/**
 * id, label and text, a line each, with a theme in the place of the task's topic.
 * Whatever would be misread is spelt as \uXXXX, as in SemEval's own files.
 */
export const semeval: Writer<Uint8Array> = {
  name: "semeval",
  extensions: ["semeval"],
  records({ guardsFormulas }) {
    const cell = (text: string): string => {
      const escaped = text.replace(/[\p{Cc}\u2028\u2029]|\\(?=u)|^"/gu, unicodeEscape);
      return guardsFormulas && isFormula(escaped) ? unicodeEscape(escaped) + escaped.slice(1) : escaped;
    };
    return textRecords((out, { id, text }, { theme, label }) =>
      out.text(`${cell(id)}\t${theme === undefined ? "" : `${cell(theme)}\t`}${cell(label)}\t${cell(text)}\n`),
    );
  },
  file: (pieces) => pieces,
};
