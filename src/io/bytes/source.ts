import { extname } from "node:path";
import { messageOf, quote, SenttwiError, UsageError } from "../../errors.js";
import type { Notices } from "../notices.js";
import { type Bytes, type Head, headBytes, type Input, openBytes, startsWith } from "./bytes.js";
import { fileFault } from "./file-faults.js";

/** The start of an input, from which its format is told. */
export interface Start extends Head {
  readonly path: string;
  /** What messages call it. */
  readonly file: string;
  /** In lower case, without the dot and without ".gz". */
  readonly extension: string;
  readonly encoding: string;
  readonly hasByteOrderMark: boolean;
  /** The start of `head` as text. */
  readonly sample: string;
  /** What ends its lines, besides the "\r" of a "\r\n". */
  readonly newline: "\n" | "\r";
  /** Whether it was copied from a chat or a README with the Markdown fence around it. */
  readonly isFenced: boolean;
}

/** An input that is open, with its start already read. */
export interface Source extends Start, Bytes, Input {
  /** For what a format leaves out while it cuts the input into parts. */
  readonly notices: Notices;
}

/** `isSettled` says whether the start of a pipe leaves no doubt of how to read it, so that no more is waited for. */
export async function openSource(
  input: Input,
  label: string | undefined,
  notices: Notices,
  isSettled: (start: Start) => boolean = () => false,
): Promise<Source> {
  const named = label === undefined ? "utf-8" : encodingNamed(label);
  const bytes = await openBytes(input, (head) => isSettled(startOf(input.path, { head, isWhole: false }, named)));
  return { ...input, ...bytes, ...startOf(input.path, bytes, named), notices };
}

const byteOrderMarks = Object.entries({ "\xff\xfe": "utf-16le", "\xfe\xff": "utf-16be", "\xef\xbb\xbf": "utf-8" });

function startOf(path: string, { head, isWhole }: Head, named: string): Start {
  // As in the Encoding Standard, a byte order mark wins. Excel's "Unicode text" has one.
  const marked = byteOrderMarks.find(([mark]) => startsWith(head, mark))?.[1];
  // The sample ends at one place, however the bytes came in.
  const end = Math.max(headBytes, head.indexOf("\n") + 1 || head.length);
  const text = new TextDecoder(marked ?? named).decode(head.subarray(0, end), { stream: true });
  const isFenced = /^```\w*\r?\n/.test(text);
  const sample = isFenced ? withoutFences(text, isWhole) : text;
  return {
    head,
    isWhole,
    path,
    file: path === "-" ? "standard input" : path,
    extension: extname(path.toLowerCase().replace(/\.gz$/, "")).slice(1),
    encoding: marked ?? named,
    hasByteOrderMark: marked !== undefined,
    sample,
    newline: /^[^\n\r]*\r+[^\n\r]/.test(sample) && !sample.includes("\r\n") && isMostlyCr(sample) ? "\r" : "\n",
    isFenced,
  };
}

export const withoutFences = (text: string, isLast: boolean): string =>
  text.replace(isLast ? /^```\w*\r?(\n|$)/gm : /^```\w*\r?\n/gm, "");

const isMostlyCr = (text: string): boolean => text.split("\r").length > text.split("\n").length;

function encodingNamed(label: string): string {
  try {
    return new TextDecoder(label.replace(/^latin[-_]/i, "latin")).encoding;
  } catch {
    throw new UsageError(`The encoding ${quote(label)} is unknown. Usual ones are utf-8, latin1 and utf-16le.`);
  }
}

/** A failure to read, unpack or decode a source, as a message about `place`. */
export function sourceFault(error: unknown, { encoding }: Source, place: string): unknown {
  const { code = "" } = error as NodeJS.ErrnoException;
  if (code === "ERR_ENCODING_INVALID_ENCODED_DATA") {
    return new SenttwiError(
      `${place}: these bytes are not ${encoding.toUpperCase()} text.\n` +
        "Name the file's encoding, as in --encoding latin1, or save it as UTF-8.",
    );
  }
  if (!code.startsWith("Z_")) return fileFault(error, place, "read");
  return new SenttwiError(
    `${place}: the gzip data is corrupt or cut off (${messageOf(error)}).\nDownload or pack the file again.`,
  );
}
