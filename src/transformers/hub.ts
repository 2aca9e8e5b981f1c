// The Hub's protocol, as huggingface_hub speaks it. Transformers.js would fetch each file at a branch that may move
// meanwhile, and from huggingface.co alone, so it is only ever given a folder.
import { existsSync } from "node:fs";
import { mkdir, readFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { messageOf, SenttwiError } from "../errors.js";
import { fileFault } from "../io/bytes/file-faults.js";
import { type Content, writeWhole } from "../io/bytes/write-whole.js";
import { cacheFolder } from "../resources/folders.js";
import type { Progress } from "../work.js";
import type { HubModel } from "./source.js";

/** The files of one version of a model. */
export interface Snapshot {
  readonly folder: string;
  readonly commit?: string;
  /** Whether the model has this file. If so, it is now in the folder. */
  has(path: string): Promise<boolean>;
  /** Makes this the version that the model's name stands for from now on. */
  keep?(): Promise<void>;
}

const isCommit = (text: string): boolean => /^[\da-f]{40}$/.test(text);
const megabytes = (bytes: number): number => Math.ceil(bytes / 1e6);
const mostRedirects = 5;

/** Holds all that was downloaded of a model. */
export const downloadsOf = ({ repository }: HubModel): string => resolve(cacheFolder(), "transformers", repository);

/** A model at one commit. Each commit has a folder of its own, so files of two never meet. */
export async function hubSnapshot(name: string, model: HubModel, onProgress?: Progress): Promise<Snapshot> {
  const downloads = downloadsOf(model);
  const reference = join(downloads, "refs", encodeURIComponent(model.revision));
  const kept = await readFile(reference, "utf8").catch(() => "");
  const commit = [model.revision, kept].find(isCommit) ?? (await commitOf(name, model));
  const folder = join(downloads, "snapshots", commit);

  async function has(path: string): Promise<boolean> {
    // What a commit lacks it lacks for good, and to know that spares the next run the network.
    const absence = join(downloads, "absent", commit, encodeURIComponent(path));
    if (existsSync(join(folder, path))) return true;
    if (existsSync(absence)) return false;
    const response = await request(name, fileUrl({ ...model, revision: commit }, path));
    if (response.ok) {
      await store(join(folder, path), chunksOf(name, response, path, onProgress));
      return true;
    }
    await response.body?.cancel();
    const code = response.headers.get("x-error-code") ?? "EntryNotFound";
    // Every model has a config.json. A mirror may not say that it is the commit that it lacks.
    if (response.status !== 404 || code !== "EntryNotFound" || path === "config.json") throw refusal(name, response);
    await store(absence, "");
    return false;
  }
  return { folder, commit, has, keep: async () => (kept === commit ? undefined : store(reference, commit)) };
}

function endpoint(): URL {
  const address = `${(process.env.HF_ENDPOINT || "https://huggingface.co").replace(/\/+$/, "")}/`;
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return url;
  throw new SenttwiError("HF_ENDPOINT is no plain web address.\nWrite it as https://HOST, with any token in HF_TOKEN.");
}

function fileUrl({ repository, revision }: HubModel, path: string): URL {
  const parts = [revision, ...path.split("/")].map(encodeURIComponent);
  return new URL(`${repository}/resolve/${parts.join("/")}`, endpoint());
}

function authorization(): Record<string, string> {
  const { HF_TOKEN, HUGGING_FACE_HUB_TOKEN, HF_ACCESS_TOKEN } = process.env;
  const token = (HF_TOKEN || HUGGING_FACE_HUB_TOKEN || HF_ACCESS_TOKEN || "").trim();
  // The error that fetch has for this would quote the token.
  if (/[^!-~]/.test(token)) throw new SenttwiError("HF_TOKEN has characters that no token has.\nCopy it again.");
  return token === "" ? {} : { authorization: `Bearer ${token}` };
}

/** The token goes to the Hub alone: fetch itself drops it at a redirect to another origin. */
async function request(name: string, url: URL, init: RequestInit = {}): Promise<Response> {
  if (/^(1|on|yes|true)$/i.test(process.env.HF_HUB_OFFLINE ?? "")) {
    throw new SenttwiError(`${name} needs a download, and HF_HUB_OFFLINE is set.\nRun this once without it.`);
  }
  const headers = url.origin === endpoint().origin ? authorization() : {};
  return fetch(url, { ...init, headers }).catch((error: unknown) => Promise.reject(outage(name, error)));
}

/** Redirects are followed by hand, since the last answer may be a file store's, which knows of no commit. */
async function commitOf(name: string, model: HubModel): Promise<string> {
  let url = fileUrl(model, "config.json");
  for (let redirects = 0; redirects <= mostRedirects; redirects++) {
    const response = await request(name, url, { method: "HEAD", redirect: "manual" });
    if (response.status >= 400) throw refusal(name, response);
    const [commit, location] = [response.headers.get("x-repo-commit") ?? "", response.headers.get("location")];
    if (isCommit(commit)) return commit;
    if (location === null || !URL.canParse(location, url.href)) break;
    url = new URL(location, url);
  }
  throw new SenttwiError(
    `${name} cannot be downloaded: ${endpoint().host} names no commit for it, as the Hugging Face Hub would.\n` +
      "Check HF_ENDPOINT and any proxy, or copy the model here and give its folder.",
  );
}

async function* chunksOf(
  name: string,
  response: Response,
  path: string,
  onProgress?: Progress,
): AsyncIterable<Uint8Array> {
  const total = megabytes(Number(response.headers.get("content-length"))) || Infinity;
  let size = 0;
  try {
    for await (const chunk of response.body ?? []) {
      size += chunk.length;
      onProgress?.(`MB of ${path} downloaded`, Math.min(megabytes(size), total), total);
      yield chunk;
    }
  } catch (error) {
    throw outage(name, error);
  }
}

async function store(path: string, content: Content): Promise<void> {
  await mkdir(dirname(path), { recursive: true }).catch((error: unknown) => {
    throw fileFault(error, dirname(path), "written");
  });
  await writeWhole(path, content);
}

function outage(name: string, error: unknown): SenttwiError {
  // Whatever keeps fetch from a server is the cause of its error.
  const { cause } = error as Error;
  return new SenttwiError(
    `${name} cannot be downloaded: ${messageOf(error)}${cause ? ` (${messageOf(cause)})` : ""}.\n` +
      "Check the network and run this again, or copy the model here and give its folder.",
  );
}

const refusals = new Map([
  ["GatedRepo", "is gated.\nAccept its terms on its page at the Hugging Face Hub, and set HF_TOKEN."],
  ["RevisionNotFound", "names no revision that the model has.\nAfter the @, give a branch, a tag or a whole commit."],
  ["EntryNotFound", "has no config.json, so it is not a transformer.\nChoose another model."],
]);

function refusal(name: string, { status, headers }: Response): SenttwiError {
  const stated = refusals.get(headers.get("x-error-code") ?? "");
  if (stated) return new SenttwiError(`${name} ${stated}`);
  const answer = `${endpoint().host} answered ${status}`;
  // The Hub answers 401 for a private model and for none alike.
  if (![401, 403, 404].includes(status)) {
    return new SenttwiError(`${name} cannot be downloaded: ${answer}.\nRun this again later.`);
  }
  return new SenttwiError(
    `${name} was not found on the Hugging Face Hub: ${answer}.\n` +
      "Check the name, and its letter case. For a private or gated model, set HF_TOKEN.",
  );
}
