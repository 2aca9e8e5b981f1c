import { arePolarityLabels } from "../labels.js";

/** Gives a function that puts each score under its label. */
export function scoreNamer(labels: readonly string[]): (values: Float64Array) => Record<string, number> {
  // A literal is made several times as fast, which is a tenth of the bundled model's whole time.
  if (arePolarityLabels(labels)) {
    return (values) => ({ negative: values[0], neutral: values[1], positive: values[2] });
  }
  // Copying it gives every label as an own property, "__proto__" too.
  const blank = Object.fromEntries(labels.map((label) => [label, 0.5]));
  return (values) => {
    const scores = { ...blank };
    for (let i = 0; i < labels.length; i++) scores[labels[i]] = values[i];
    return scores;
  };
}
