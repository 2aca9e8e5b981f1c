import { quoteAll, SenttwiError, UsageError } from "../errors.js";
import { nameLabels } from "../labels.js";
import type { NetworkConfiguration } from "./runtime.js";

const isPlaceholder = (label: string): boolean => /^label_\d+$/i.test(label);

export const isClassifier = ({ architectures = [] }: NetworkConfiguration): boolean =>
  architectures.some((architecture) => architecture.endsWith("ForSequenceClassification"));

function refuseOtherKinds(configuration: NetworkConfiguration, count: number, name: string): void {
  if (!isClassifier(configuration)) {
    throw new SenttwiError(
      `${name} is not a text classifier: its architecture is ${quoteAll(configuration.architectures ?? ["unknown"])}.\n` +
        `Choose a model for text classification, or fit your own labels on this one: senttwi train FILE --base ${name}`,
    );
  }
  if (count < 2 || ["regression", "multi_label_classification"].includes(configuration.problem_type ?? "")) {
    throw new SenttwiError(
      `${name} does not choose one label among several: it ${count < 2 ? "gives one number" : "scores each apart"}.\n` +
        "Choose a single-label classifier.",
    );
  }
}

/** The label of each output of a classifier, spelt as everywhere else: "POSITIVE" is "positive". */
export function outputLabels(configuration: NetworkConfiguration, name: string, given?: readonly string[]): string[] {
  // A configuration leaves out the two labels that are the default.
  const own = Object.values(configuration.id2label ?? ["LABEL_0", "LABEL_1"]).map(String);
  refuseOtherKinds(configuration, own.length, name);
  if (!given && own.some(isPlaceholder)) {
    throw new UsageError(
      `${name} does not name its labels: they are ${quoteAll(own)}.\n` +
        "Look them up on the model's page, and give them in that order, as in --model-labels negative,neutral,positive.",
    );
  }
  const spelt = (labels: readonly string[]): string[] => [...new Set(nameLabels(labels).values())];
  const [ownNames, names] = [spelt(own), spelt(given ?? own)];
  if (names.length !== own.length || (given ?? own).length !== own.length || names.includes("")) {
    throw new UsageError(
      `${name} has ${own.length} labels: ${quoteAll(own)}.\nGive ${own.length} different names with --model-labels.`,
    );
  }
  // A model that has these very names knows their order best.
  return names.every((label) => ownNames.includes(label)) ? ownNames : names;
}
