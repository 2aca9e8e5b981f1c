import { Command } from "commander";
import type { Transformer } from "../../transformers/transformer.js";
import { addTransformerOptions, modelKinds, openOneModel, type TransformerOptions } from "../options/model.js";
import { examples, jsonOption } from "../options/options.js";
import { describeDistillation } from "../terminal/distillation.js";
import { describePriorities } from "../terminal/priorities.js";
import { print, printJson, table } from "../terminal/terminal.js";

function describeTransformer({ labels, card }: Transformer): string {
  const { name, revision, bits, bytes, counts, description } = card;
  const facts = [
    ["model", name],
    ["revision", revision],
    ["weights", `${bits} bits, ${Math.ceil(bytes / 1e6)} MB`],
    ["labels", labels.map((label, index) => (counts ? `${label} (${counts[index]})` : label)).join(", ")],
  ];
  return `${description}\n\n${table(facts)}`;
}

export const command: Command = addTransformerOptions(new Command("info"))
  .description("show a model's card: its labels, its configuration and its sources")
  .argument("[model]", `${modelKinds} (default: the bundled model)`)
  .addOption(jsonOption())
  .addHelpText("after", examples("senttwi info", "senttwi info mine.senttwi --json"))
  .action(async (source: string | undefined, { json, ...options }: TransformerOptions & { json?: boolean }) => {
    const model = await openOneModel(source ?? "bundled", options);
    if (!("configuration" in model)) {
      return json ? printJson({ labels: model.labels, card: model.card }) : print(describeTransformer(model));
    }
    const { labels, card, configuration } = model;
    if (json) return printJson({ labels, card, configuration });
    const counts = labels.map((label, index) => [label, String(card.counts[index])]);
    const sources = card.sources.map(({ file, licence, authors }) => [file, licence, authors]);
    const sections = [
      card.description,
      table([["label", "posts"], ...counts]),
      ...(card.distillation ? [describeDistillation(card.distillation)] : []),
      ...(card.priorities ? [describePriorities(card.priorities)] : []),
      ...(sources.length > 0 ? [table([["source", "licence", "by"], ...sources])] : []),
      ...(configuration ? [`Seed ${card.seed}, configuration:\n${JSON.stringify(configuration)}`] : []),
    ];
    print(sections.join("\n\n"));
  });
