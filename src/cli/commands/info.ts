import { Command } from "commander";
import { load } from "../../library/library.js";
import { examples, jsonOption } from "../options/options.js";
import { describePriorities } from "../terminal/priorities.js";
import { print, printJson, table } from "../terminal/terminal.js";

export const command: Command = new Command("info")
  .description("show a model's card: its labels, its configuration and its sources")
  .argument("[model]", "a model file (default: the bundled model)")
  .addOption(jsonOption())
  .addHelpText("after", examples("senttwi info", "senttwi info mine.senttwi --json"))
  .action(async (source: string | undefined, { json }: { json?: boolean }) => {
    const { labels, card, configuration } = await load(source);
    if (json) return printJson({ labels, card, configuration });
    const counts = labels.map((label, index) => [label, String(card.counts[index])]);
    const sources = card.sources.map(({ file, licence, authors }) => [file, licence, authors]);
    const sections = [
      card.description,
      table([["label", "posts"], ...counts]),
      ...(card.priorities ? [describePriorities(card.priorities)] : []),
      ...(sources.length > 0 ? [table([["source", "licence", "by"], ...sources])] : []),
      `Seed ${card.seed}, configuration:\n${JSON.stringify(configuration)}`,
    ];
    print(sections.join("\n\n"));
  });
