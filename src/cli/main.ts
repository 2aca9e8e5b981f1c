#!/usr/bin/env node
import { CommanderError } from "commander";
import { messageOf, UsageError } from "../errors.js";
import { createProgram } from "./program.js";
import { note } from "./terminal/terminal.js";

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // The reader has all that it wants, as with "| head".
  if (error.code === "EPIPE") process.exit(0);
  note(`senttwi: standard output cannot be written: ${error.message}`);
  process.exit(1);
});
process.stderr.on("error", () => {});

try {
  await (await createProgram(process.argv[2])).parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else {
    note(`senttwi: ${process.env.SENTTWI_DEBUG && error instanceof Error ? error.stack : messageOf(error)}`);
    process.exitCode = error instanceof UsageError ? 2 : 1;
    // Threads may still have work that was given to them ahead. What was written goes out first.
    process.stdout.write("", () => process.stderr.write("", () => process.exit()));
  }
}
