import { Argument, InvalidArgumentError, Option } from "commander";

/** Parses an option that may be given several times. */
export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

/** Gives a parser of whole numbers in a range. */
export function wholeNumber(least: number, most = 2 ** 31 - 1): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

/** The examples at the end of a command's help. */
export function examples(...calls: readonly string[]): string {
  return `\nExamples:\n${calls.map((call) => `  ${call}`).join("\n")}`;
}

export const filesArgument = (content = "posts"): Argument =>
  new Argument("[file...]", `files of ${content}; none or - is standard input`);
export const jsonOption = (): Option => new Option("--json", "print one JSON object");
export const seedOption = (): Option =>
  new Option("--seed <n>", "the seed of all random choices").argParser(wholeNumber(0)).default(1);
export const quickestJobs = "as many as are quickest";
export const jobsOption = (fallback = "one a core"): Option =>
  new Option("--jobs <n>", `threads to use (default: ${fallback})`).argParser(wholeNumber(1, 256));
export const resourcesOption = (): Option =>
  new Option("--resources <folder>", "outside data (default: SENTTWI_RESOURCES, or else the cache folder)");
