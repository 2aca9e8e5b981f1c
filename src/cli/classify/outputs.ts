import { writers } from "../../io/writers/index.js";
import type { Writer } from "../../io/writers/writer.js";
import type { TablePlan } from "./terminal-table.js";

export const outputNames: readonly string[] = ["table", ...writers.map(({ name }) => name)];

/** The table is loaded only for itself: measuring the width of emoji takes long to start. */
export async function writerNamed(name: string): Promise<Writer<ArrayLike<unknown>, TablePlan>> {
  return writers.find((writer) => writer.name === name) ?? (await import("./terminal-table.js")).table;
}

export function outputOfExtension(extension: string): string | undefined {
  return extension === "txt" ? "table" : writers.find(({ extensions }) => extensions.includes(extension))?.name;
}

export const isBinary = (name: string): boolean => writers.some((writer) => writer.name === name && writer.isBinary);
