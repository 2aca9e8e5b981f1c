import { Command, InvalidArgumentError, Option } from "commander";
import { SenttwiError } from "../../errors.js";
import { fetchSource, statusOf } from "../../resources/fetch.js";
import { resourceFolder } from "../../resources/folders.js";
import { findSource, manifest, type Source } from "../../resources/manifest.js";
import { examples, jsonOption, resourcesOption } from "../options/options.js";
import { withProgress } from "../terminal/progress.js";
import { note, print, printJson, table } from "../terminal/terminal.js";

interface Options {
  readonly resources?: string;
  readonly use?: Source["use"];
  readonly mirror?: string;
  readonly json?: boolean;
}

/** A name is a file, with or without its extension, or a folder. No name at all means every file. */
function chooseSources(names: readonly string[], { use }: Options): Source[] {
  const named = names.flatMap((name) => {
    const inFolder = manifest.filter(({ file }) => file.startsWith(name.endsWith("/") ? name : `${name}/`));
    return inFolder.length > 0 ? inFolder : findSource(name);
  });
  return manifest.filter((source) => (names.length === 0 || named.includes(source)) && (!use || source.use === use));
}

async function list(names: readonly string[], options: Options): Promise<void> {
  const folder = resourceFolder(options.resources);
  const files = [];
  for (const source of chooseSources(names, options)) files.push({ ...source, status: await statusOf(source, folder) });
  if (options.json) return printJson({ folder, files });
  const rows = files.map(({ file, bytes, status, use, licence }) => [
    file,
    String(Math.ceil(bytes / 1000)),
    status,
    use,
    licence,
  ]);
  print(table([["file", "kB", "status", "use", "licence"], ...rows]));
  note(`The folder is ${folder}`);
}

async function fetchAll(names: readonly string[], options: Options): Promise<void> {
  const folder = resourceFolder(options.resources);
  const sources = chooseSources(names, options);
  const unavailable: string[] = [];
  for (const source of sources) {
    const { file, licence, use, authors, recipe } = source;
    const status = await statusOf(source, folder);
    const url = options.mirror ? `${options.mirror}/${file}` : source.url;
    if (status !== "present") {
      if (url === undefined) {
        unavailable.push(`${file} has no URL. ${recipe}`);
        continue;
      }
      await withProgress((progress) =>
        fetchSource(source, url, folder, (count) => progress(file, count, Math.max(source.bytes, count))),
      );
    }
    const outcome = { present: "already there", missing: "fetched", differs: "replaced" }[status];
    print(`${file}: ${outcome}. Licence: ${licence}; use: ${use}; by ${authors}`);
  }
  if (unavailable.length > 0 && unavailable.length === sources.length) throw new SenttwiError(unavailable.join("\n"));
  unavailable.forEach(note);
  note(`The folder is ${folder}`);
}

function httpUrl(value: string): string {
  if (/^https?:\/\//i.test(value) && URL.canParse(value)) return value.replace(/\/$/, "");
  throw new InvalidArgumentError("Give a URL that starts with http:// or https://.");
}

function subcommand(name: string, description: string): Command {
  return new Command(name)
    .description(description)
    .argument("[names...]", "files or folders, such as lexicons/vader or semeval (default: all)")
    .addOption(
      new Option("--use <use>", "only files with this allowed use").choices(["model", "text", "evaluate", "research"]),
    )
    .addOption(resourcesOption());
}

const listExamples = ["senttwi resources list", "senttwi resources list lexicons --json"];
const fetchExamples = ["senttwi resources fetch", "senttwi resources fetch pos clusters lexicons/vader"];

export const command: Command = new Command("resources")
  .description("list or download outside data: lexicons, clusters, corpora")
  .addCommand(
    subcommand("list", "show each file's size, status and licence")
      .addOption(jsonOption())
      .addHelpText("after", examples(...listExamples))
      .action(list),
  )
  .addCommand(
    subcommand("fetch", "download files from their pinned URLs, and check their hashes")
      .option("--mirror <url>", "download from a served copy of the resource folder instead", httpUrl)
      .addHelpText("after", examples(...fetchExamples))
      .action(fetchAll),
  )
  .addHelpText("after", examples(listExamples[0], ...fetchExamples));
