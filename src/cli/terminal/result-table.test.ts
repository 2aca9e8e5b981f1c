import { expect, test } from "vitest";
import { spellResults } from "./result-table.js";

const rows = [
  ["system", "F1"],
  ["[a]|<b>_\\input{x}\n50% & $^~#*", { text: "1.00 ± 0.10 (-2.00)", isBest: true, marks: "ab" }],
];

test("a name stays text in Markdown and in LaTeX", () => {
  expect(spellResults({ caption: "c", rows }, "markdown").split("\n").at(-1)).toBe(
    String.raw`| \[a\]\|\<b\>\_\\input{x} 50% \& \$^\~\#\* | **1.00 ± 0.10 (-2.00)**<sup>ab</sup> |`,
  );
  expect(spellResults({ caption: "c", rows }, "latex")).toContain(
    String.raw`{[}a]\textbar{}\textless{}b\textgreater{}\_\textbackslash{}input\{x\} 50\% \& \$\textasciicircum{}` +
      String.raw`\textasciitilde{}\#{*} & \textbf{1.00 $\pm$ 0.10 ($-$2.00)}\textsuperscript{ab} \\`,
  );
});
