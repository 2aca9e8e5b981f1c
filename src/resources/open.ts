import { AsyncLocalStorage } from "node:async_hooks";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { messageOf, SenttwiError } from "../errors.js";
import { sha256 } from "../io/bytes/sha256.js";
import { parseClusters } from "./clusters.js";
import { readDerived, writeDerived } from "./derived.js";
import { resourceFolder } from "./folders.js";
import { parseLexicon, scoreEmojiNames } from "./lexicons.js";
import { findSource, manifest, nameOf, type Source } from "./manifest.js";
import type { Lexicon, Resources } from "./types.js";
import { parseVectors } from "./vectors.js";

/** The files read so far for the value that is being made. */
const inputs = new AsyncLocalStorage<Set<string>>();

/** The outside data in `chosenFolder`, or else in `SENTTWI_RESOURCES`, or else in the user's cache. */
export function openResources(chosenFolder?: string): Resources {
  const folder = resourceFolder(chosenFolder);
  const used = new Set<string>();
  const made = new Map<string, { value: Promise<unknown>; files: Set<string> }>();

  function use(file: string): void {
    used.add(file);
    inputs.getStore()?.add(file);
  }

  /** Makes a value once. Whoever asks for it, first or later, has used the files that it was made from. */
  async function once<Value>(key: string, make: (files: Set<string>) => Promise<Value>): Promise<Value> {
    let entry = made.get(key);
    if (entry === undefined) {
      const files = new Set<string>();
      entry = { value: inputs.run(files, make, files), files };
      made.set(key, entry);
    }
    const value = await entry.value;
    entry.files.forEach(use);
    return value as Value;
  }

  function parsed<Value>(
    kind: string,
    name: string,
    parse: (bytes: Buffer, source: Source) => Value | Promise<Value>,
  ): Promise<Value> {
    return once(`${kind} ${name}`, async () => {
      const source = findSource(name);
      const bytes = await readSource(source);
      use(source.file);
      try {
        return await parse(source.file.endsWith(".gz") ? gunzipSync(bytes) : bytes, source);
      } catch (error) {
        const [path, cause] = [join(folder, source.file), messageOf(error).split("\n")[0]];
        throw new SenttwiError(
          `${cause.startsWith(path) ? "" : `${path}: `}${cause}\n${howToGet(source, chosenFolder)}`,
        );
      }
    });
  }

  async function readSource(source: Source): Promise<Buffer> {
    try {
      return await readFile(join(folder, source.file));
    } catch (error) {
      const cause = (error as NodeJS.ErrnoException).code === "ENOENT" ? "this resource is missing." : messageOf(error);
      throw new SenttwiError(`${join(folder, source.file)}: ${cause}\n${howToGet(source, chosenFolder)}`);
    }
  }

  const hashOf = async (file: string): Promise<string> => sha256(await readSource(findSource(file)));

  async function lexicon(name: string): Promise<Lexicon> {
    const vader = name === "vader-emoji-names" ? await lexicon("vader") : undefined;
    return parsed("lexicon", `lexicons/${name}`, (bytes, source) =>
      vader ? scoreEmojiNames(String(bytes), vader) : parseLexicon(nameOf(source), String(bytes)),
    );
  }

  return {
    text: (file) => parsed("text", file, String),
    lexicon,
    lexiconFile: (path) => once(`file ${path}`, async () => (await import("./lexicon-file.js")).readLexiconFile(path)),
    clusters: () => parsed("clusters", "clusters/50mpaths2", (bytes) => parseClusters(String(bytes))),
    vectors: () => parsed("vectors", "vectors/frequent-words", parseVectors),
    corpus: (name) =>
      parsed("corpus", name, async (bytes, source) =>
        (await import("./corpora.js")).readCorpus(nameOf(source), join(folder, source.file), bytes),
      ),
    cached: <Value>(key: string, make: () => Promise<Value>) =>
      once(`cached ${key}`, async (files) => {
        const stored = await readDerived<Value>(key);
        const areSame = await Promise.all(
          stored?.inputs.map(async (input) => input.sha256 === (await hashOf(input.file))) ?? [],
        );
        if (stored && areSame.every(Boolean)) {
          for (const { file } of stored.inputs) use(file);
          return stored.value;
        }
        const value = await make();
        const hashes = await Promise.all(Array.from(files, async (file) => ({ file, sha256: await hashOf(file) })));
        await writeDerived(key, { value, inputs: hashes });
        return value;
      }),
    credits: () =>
      manifest
        .filter(({ file }) => used.has(file))
        .map(({ file, authors, licence, use }) => ({ file, authors, licence, use })),
  };
}

function howToGet({ file, recipe }: Source, chosenFolder?: string): string {
  if (recipe) return `It cannot be downloaded. ${recipe}`;
  const option = chosenFolder ? ` --resources ${JSON.stringify(chosenFolder)}` : "";
  return `Get it with: senttwi resources fetch ${file}${option}\nWith no file named, that command gets them all.`;
}
