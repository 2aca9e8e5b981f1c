// How the predictions compare with given labels.
import * as Plot from "@observablehq/plot";
import { sum } from "../../../math/vector.js";
import type { Measures } from "../../../metrics/measures.js";
import { element, table } from "../../../pages/dom.js";
import { formatCount, formatPosts, formatShare } from "../../../pages/format.js";
import type { Check } from "../../data.js";
import { chart } from "../charts.js";
import { named, note, numbers, section } from "../parts.js";
import { report } from "../report.js";

function matrixPlot({ labels, matrix }: Measures["confusion"], width: number): Plot.PlotOptions {
  const cells = matrix.flatMap((row, y) => row.map((count, x) => ({ x, y, count, share: count / (sum(row) || 1) })));
  const labelWidth = 7.5 * Math.max(...labels.map((label) => label.length));
  const marginLeft = Math.min(120, 28 + labelWidth);
  const cellWidth = (width - marginLeft) / labels.length;
  const isRoomy = cellWidth >= 64;
  const isUpright = isRoomy || labelWidth <= cellWidth;
  const marginTop = isUpright ? 42 : marginLeft;
  const axis = { tickSize: 0, tickFormat: (index: number) => labels[index], textOverflow: "ellipsis" } as const;
  const lineWidth = (marginLeft - 22) / 13;
  return {
    height: marginTop + labels.length * (isRoomy ? 60 : 30),
    margin: 0,
    marginLeft,
    marginTop,
    padding: 0.03,
    opacity: { type: "identity" },
    marks: [
      Plot.axisX({
        ...axis,
        anchor: "top",
        label: "Predicted",
        ...(isUpright ? { lineWidth: cellWidth / 12 } : { lineWidth, tickRotate: -90 }),
      }),
      Plot.axisY({ ...axis, label: "Given label", lineWidth }),
      Plot.cell(cells, { x: "x", y: "y", fill: "#009e73", fillOpacity: ({ share }) => 0.04 + 0.6 * share }),
      Plot.text(cells, {
        x: "x",
        y: "y",
        fontSize: isRoomy ? 13 : 10,
        text: ({ count, share }) =>
          isRoomy ? `${formatCount(count)}\n${formatShare(share)}` : count ? formatShare(share) : "",
        lineHeight: 1.2,
      }),
    ],
  };
}

export function accuracySection({ measures, source }: Check): HTMLElement {
  const { accuracy, averageRecall, macroF1, f1PN, macroMAE, perClass, confusion } = measures;
  const figures = [
    ["Accuracy", formatShare(accuracy, 1)],
    ["Average recall", formatShare(averageRecall, 1)],
    ["Macro F1", formatShare(macroF1, 1)],
    ...(f1PN === null ? [] : [["F1 of positive and negative", formatShare(f1PN, 1)]]),
    ...(macroMAE === undefined ? [] : [["Macro mean absolute error", macroMAE.toFixed(2)]]),
  ];
  const classRows = report.labels.map(({ name }) => {
    const { precision, recall, f1, support } = perClass[name];
    return [name, ...[precision, recall, f1].map((value) => formatShare(value, 1)), formatCount(support)];
  });
  const figure = ([name, value]: string[]): HTMLElement =>
    element("div", {}, element("dt", {}, name), element("dd", {}, value));
  return section(
    "accuracy",
    "How far to trust the model",
    note(
      `Its predictions against the labels given for ${formatPosts(measures.count)} in `,
      named(source ?? report.source),
      ". On posts that it was trained on, a model looks better than it is.",
    ),
    element(
      "div",
      { class: "columns" },
      element(
        "div",
        {},
        element("dl", { class: "figures" }, ...figures.map(figure)),
        table("Measures of each label", [["Label", "Precision", "Recall", "F1", "Posts"], ...classRows]),
      ),
      element(
        "div",
        {},
        chart("The confusion matrix. The table below has the numbers.", (width) => matrixPlot(confusion, width)),
        note(
          "Percentages are of each row.",
          confusion.labels.length < classRows.length &&
            ` Only the ${confusion.labels.length} most frequent labels are counted.`,
        ),
        numbers("The confusion matrix", () => [
          ["Given ↓, predicted →", ...confusion.labels],
          ...confusion.matrix.map((row, index) => [confusion.labels[index], ...row.map(formatCount)]),
        ]),
      ),
    ),
  );
}
