// Writes the reference of the commands from their help: npx tsx scripts/command-reference.ts
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Command } from "commander";
import { createProgram } from "../src/cli/program.js";

export const referenceFile = new URL("../docs/reference/commands.md", import.meta.url);

function sections(command: Command, call: string): string[] {
  let help = "";
  command.configureOutput({ writeOut: (text) => (help += text), getOutHelpWidth: () => 120 }).outputHelp();
  return [
    `## ${call}\n\n\`\`\`text\n${help.trimEnd()}\n\`\`\`\n`,
    ...command.commands.flatMap((subcommand) => sections(subcommand, `${call} ${subcommand.name()}`)),
  ];
}

export async function commandReference(): Promise<string> {
  return [
    "# Commands and their options\n",
    "This is what `--help` prints. [The command](../guides/command.md) says what all commands share.\n",
    "<!-- Written by: npx tsx scripts/command-reference.ts -->\n",
    ...sections(await createProgram(undefined), "senttwi"),
  ].join("\n");
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(referenceFile, await commandReference());
