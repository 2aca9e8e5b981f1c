import { once } from "node:events";
import { closeSync, openSync, statSync } from "node:fs";
import { extname } from "node:path";
import { pipeline, Readable } from "node:stream";
import { isatty } from "node:tty";
import { createGzip } from "node:zlib";
import { UsageError } from "../../errors.js";
import { writeWhole } from "../../io/bytes/write-whole.js";
import { printable } from "../terminal/terminal.js";
import { isBinary, outputNames, outputOfExtension } from "./outputs.js";
import type { TablePlan } from "./terminal-table.js";

type Chunks = AsyncIterable<Uint8Array | string>;

/** Where results go, and in what format. */
export interface Destination {
  readonly to: string;
  readonly screen: TablePlan["screen"];
  write(chunks: Chunks): Promise<void>;
}

export function chooseDestination(options: { readonly out?: string; readonly to?: string }): Destination {
  const out = options.out === "-" || options.out === "/dev/stdout" ? undefined : options.out;
  const { stdout } = process;
  const isTerminal = out === undefined ? stdout.isTTY : isTerminalDevice(out);
  const extension = extname((out ?? "").replace(/\.gz$/i, ""))
    .slice(1)
    .toLowerCase();
  const to = options.to ?? (extension === "" ? (isTerminal ? "table" : "jsonl") : outputOfExtension(extension));
  if (to === undefined) {
    throw new UsageError(
      `--out ${out}: the extension names no format that can be written.\nAdd --to with one of: ${outputNames.join(", ")}.`,
    );
  }
  if (isTerminal && isBinary(to)) throw new UsageError(`A terminal cannot show ${to}.\nAdd --out results.${to}.`);
  return {
    to,
    screen: isTerminal ? { width: stdout.columns || 80, hasColours: stdout.isTTY && stdout.hasColors() } : undefined,
    async write(all) {
      const chunks = isTerminal && to !== "table" ? withoutControls(all) : all;
      if (out !== undefined) return writeWhole(out, /\.gz$/i.test(out) ? gzipped(chunks) : chunks);
      for await (const chunk of chunks) if (!stdout.write(chunk)) await once(stdout, "drain");
    },
  };
}

function isTerminalDevice(path: string): boolean {
  try {
    if (!statSync(path).isCharacterDevice()) return false;
    const descriptor = openSync(path, "w");
    const result = isatty(descriptor);
    closeSync(descriptor);
    return result;
  } catch {
    // Writing to it says what is wrong.
    return false;
  }
}

async function* withoutControls(chunks: Chunks): Chunks {
  for await (const chunk of chunks) yield Buffer.from(chunk).toString().split("\t").map(printable).join("\t");
}

async function* gzipped(chunks: Chunks): Chunks {
  yield* pipeline(Readable.from(chunks, { highWaterMark: 1 }), createGzip(), () => {});
}
