import { createReadStream } from "node:fs";
import { readdir } from "node:fs/promises";
import { join, posix, sep } from "node:path";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import type { Entry, ZipFile } from "yauzl";
import { messageOf, SenttwiError } from "../../errors.js";
import { type Input, statsOf } from "../bytes/bytes.js";
import { fileFault } from "../bytes/file-faults.js";
import { tryParseJson } from "../json/json-text.js";
import { cellText, isObject } from "../post.js";

const tweets = /(^|[\\/])(tweets?|community-tweet|deleted-tweets?)(-part\d+)?\.js$/;
const notes = /(^|[\\/])note-tweet(-part\d+)?\.js$/;

export const holdsTweets = ({ path }: Input): boolean => tweets.test(path);
export const holdsNotes = ({ path }: Input): boolean => notes.test(path);

/** The files with the posts of each kind of export, tried in order. All else in it, private messages too, is left alone. */
const exportFiles = [
  [tweets, notes],
  [/(^|\/)outbox\.json$/],
  // Telegram, then Slack's file for each channel and day, then doccano.
  [/(^|\/)result\.json$/],
  [/(^|\/)\d{4}-\d\d-\d\d\.json$/],
  [/^(all|admin)\.(jsonl?|csv|txt)$/],
];

function postFiles(names: readonly string[]): string[] {
  const sorted = names
    .filter((name) => !/(^|\/)(__MACOSX|node_modules)\//.test(name))
    .toSorted((a, b) => (a.replace(/\.js$/, "") < b.replace(/\.js$/, "") ? -1 : 1));
  const kinds = exportFiles.map((patterns) =>
    patterns.flatMap((pattern) => sorted.filter((name) => pattern.test(name))),
  );
  return kinds.find((files) => files.length > 0) ?? [];
}

/** The files of posts, each with what Slack's lists say of its channel. */
async function withSettings(names: readonly string[], inputOf: (name: string) => Input): Promise<Input[]> {
  const isPublic = new Map<string, boolean>();
  for (const name of names.filter((each) => /(^|\/)(channels|groups|dms|mpims)\.json$/.test(each))) {
    const { path, open = () => createReadStream(path) } = inputOf(name);
    for (const { id, name: channel = id, is_private } of [tryParseJson(await text(open()))].flat().filter(isObject)) {
      isPublic.set(posix.join(name, "..", cellText(channel)), name.endsWith("channels.json") && is_private !== true);
    }
  }
  const mixes = [...isPublic.values()].includes(false);
  return postFiles(names).map((name) => {
    const folder = posix.dirname(name);
    if (!/\/\d{4}-\d\d-\d\d\.json$/.test(name)) return inputOf(name);
    const channel = posix.basename(folder);
    const isOpen = isPublic.get(folder) ?? !(mixes || /^(D[A-Z\d]{8,}$|mpdm-)/.test(channel));
    return { ...inputOf(name), setting: { channel, visibility: isOpen ? "public" : "private" } };
  });
}

/** Inputs that can be opened until they are closed. */
export interface Inputs {
  readonly inputs: readonly Input[];
  close?(): void;
}

/** The files of posts in a platform's export, as a folder or a zip. Any other path stands for itself. */
export async function inputsAt(path: string): Promise<Inputs> {
  const stats = path === "-" ? undefined : await statsOf(path);
  if (stats?.isFile() && /\.zip$/i.test(path)) return inputsInZip(path);
  if (!stats?.isDirectory()) return { inputs: [{ path }] };
  const all = await namesIn(path, 3).catch((error) => Promise.reject(fileFault(error, path, "read")));
  if (postFiles(all).length > 0) return { inputs: await withSettings(all, (name) => ({ path: join(path, name) })) };
  throw new SenttwiError(
    `${path} cannot be read: it is a folder, and no export of X, Mastodon, Telegram or Slack.\nName the files of posts in it.`,
  );
}

async function namesIn(folder: string, depth: number): Promise<string[]> {
  const names: string[] = [];
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    if (!entry.isDirectory()) names.push(entry.name);
    else if (depth > 1)
      for (const name of await namesIn(folder + sep + entry.name, depth - 1)) names.push(`${entry.name}/${name}`);
  }
  return names;
}

const damaged = (place: string, cause: string): Error =>
  new SenttwiError(`${place}: the zip archive is damaged or cut off (${cause}).\nDownload it again.`);

/** An archive may have gigabytes of media, so only its directory and its files of posts are read. */
async function inputsInZip(path: string): Promise<Inputs> {
  const { openPromise } = await import("yauzl");
  const entries = new Map<string, Entry>();
  let zip: ZipFile | undefined;
  try {
    zip = await openPromise(path, { autoClose: false });
    for await (const entry of zip.eachEntry()) entries.set(entry.fileName, entry);
  } catch (error) {
    zip?.close();
    const fault = fileFault(error, path, "read");
    throw fault === error ? damaged(path, messageOf(error)) : fault;
  }
  const inputs = await withSettings([...entries.keys()], (name) => ({
    path: `${path}/${name}`,
    open: () => Readable.from(unpack(zip, entries.get(name) as Entry, `${path}/${name}`)),
  }));
  return { inputs: inputs.length > 0 ? inputs : [{ path }], close: () => zip.close() };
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
