import { isUtf8 } from "node:buffer";
import { createReadStream, existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { dirname, join, posix, resolve, sep } from "node:path";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import type { Entry, ZipFile } from "yauzl";
import { messageOf, SenttwiError } from "../../errors.js";
import { type Input, statsOf } from "../bytes/bytes.js";
import { fileFault } from "../bytes/file-faults.js";
import { tryParseJson } from "../json/json-text.js";

const tweets = /(^|[\\/])(tweets?|community-tweet|deleted-tweets?)(-part\d+)?\.js$/;
const notes = /(^|[\\/])note-tweet(-part\d+)?\.js$/;

export const holdsTweets = ({ path }: Input): boolean => tweets.test(path);
export const holdsNotes = ({ path }: Input): boolean => notes.test(path);

/** The files with the posts of each kind of export, tried in order. All else in it is left alone. */
const exportFiles = Object.values({
  x: [tweets, notes],
  mastodon: [/(^|\/)outbox\.json$/],
  telegram: [/(^|\/)result\.json$/],
  slack: [/(^|\/)\d{4}-\d\d-\d\d\.json$/],
  meta: [
    /(^|\/)((post_|reels_)?comments|your_comments_in_groups|group_posts_and_comments|your_posts\w*?)(_v?\d+)?\.json$/,
    /(^|\/)message_\d+\.json$/,
  ],
  discord: [/(^|\/)c?\d{9,}\/messages\.json$/],
  whatsApp: [/((^|\/)_?chat|whatsapp[^/]*)\.txt$/i],
  mail: [/(^|[/.])mbox$|\.eml$/],
  doccano: [/^(all|admin)\.(jsonl?|csv|txt)$/],
});

/** Survey tools pack their table in a zip. SurveyMonkey adds a list of collectors, and the same table as xlsx. */
const loneFiles = [/(?<!CollectorList)\.(csv|tsv|txt|jsonl?|ndjson)$/i, /(?<!CollectorList)\.xlsx$/i];

function postFiles(names: readonly string[], lone: readonly RegExp[] = []): string[] {
  const sorted = names
    .filter((name) => !/(^|\/)(__MACOSX|node_modules)\//.test(name))
    .toSorted((a, b) => (a.replace(/\.js$/, "") < b.replace(/\.js$/, "") ? -1 : 1));
  const named = (pattern: RegExp): string[] => sorted.filter((name) => pattern.test(name));
  const kinds = exportFiles.map((patterns) => patterns.flatMap(named));
  const others = lone.map(named).find((files) => files.length > 0) ?? [];
  return kinds.find((files) => files.length > 0) ?? (others.length === 1 ? others : []);
}

/** The files of posts at some paths. An export, as a folder or a zip, has several. `onOpen` gets each zip to close. */
export async function inputsAt(paths: readonly string[], onOpen: (zip: ZipFile) => void): Promise<Input[]> {
  const inputs: Input[] = [];
  const zipped = new Map<string, Input>();
  for (const path of paths) {
    const stats = path === "-" ? undefined : await statsOf(path);
    const isZip = stats?.isFile() === true && /\.zip$/i.test(path);
    const entries = isZip ? await entriesOf(path, onOpen) : new Map<string, Input>();
    for (const entry of entries.values()) zipped.set(resolve(entry.path), entry);
    const found = stats?.isDirectory()
      ? await inputsInFolder(path)
      : postFiles([...entries.keys()], loneFiles).map((name) => entries.get(name) as Input);
    for (const input of found.length > 0 ? found : [{ path }]) inputs.push(input);
  }
  const parsed = new Map<string, Promise<unknown>>();
  const jsonAt = async (path: string): Promise<unknown> => {
    const stream = zipped.get(path)?.open?.() ?? (existsSync(path) ? createReadStream(path) : undefined);
    return stream && tryParseJson(await text(stream).catch((error) => Promise.reject(fileFault(error, path, "read"))));
  };
  const isOneOfMany = new Set(inputs.map(({ path }) => dirname(resolve(path)))).size > 1;
  return inputs.map((input) => ({
    ...input,
    isOneOfMany,
    beside(name) {
      const path = resolve(dirname(input.path), name);
      if (!parsed.has(path)) parsed.set(path, jsonAt(path));
      return parsed.get(path) as Promise<unknown>;
    },
  }));
}

async function inputsInFolder(path: string): Promise<Input[]> {
  const files = postFiles(await namesIn(path, 6).catch((error) => Promise.reject(fileFault(error, path, "read"))));
  if (files.length > 0) return files.map((name) => ({ path: join(path, name) }));
  throw new SenttwiError(
    `${path} cannot be read: it is a folder, and no export that senttwi knows.\nName the files of posts in it.`,
  );
}

async function namesIn(folder: string, depth: number): Promise<string[]> {
  const names: string[] = [];
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    if (!entry.isDirectory()) names.push(entry.name);
    else if (depth > 1)
      for (const name of await namesIn(folder + sep + entry.name, depth - 1)) names.push(posix.join(entry.name, name));
  }
  return names;
}

const damaged = (place: string, cause: string): Error =>
  new SenttwiError(`${place}: the zip archive is damaged or cut off (${cause}).\nDownload it again.`);

/** An archive may have gigabytes of media, so only its directory and its files of posts are read. */
async function entriesOf(path: string, onOpen: (zip: ZipFile) => void): Promise<Map<string, Input>> {
  const { openPromise } = await import("yauzl");
  const entries = new Map<string, Input>();
  try {
    const zip = await openPromise(path, { autoClose: false });
    onOpen(zip);
    for await (const entry of zip.eachEntry()) {
      // Slack and macOS write UTF-8 names without saying so.
      const name = isUtf8(entry.fileNameRaw) ? entry.fileNameRaw.toString().replaceAll("\\", "/") : entry.fileName;
      entries.set(name, { path: `${path}/${name}`, open: () => Readable.from(unpack(zip, entry, `${path}/${name}`)) });
    }
  } catch (error) {
    const fault = fileFault(error, path, "read");
    throw fault === error ? damaged(path, messageOf(error)) : fault;
  }
  return entries;
}

/** The library checks no checksum. */
async function* unpack(zip: ZipFile, entry: Entry, place: string): AsyncIterable<Buffer> {
  let checksum = 0;
  try {
    for await (const chunk of await zip.openReadStreamPromise(entry)) {
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
  } catch (error) {
    throw damaged(place, messageOf(error));
  }
  if (checksum !== entry.crc32) throw damaged(place, "a wrong checksum");
}
