import { extname } from "node:path";
import { messageOf, quote, SenttwiError, UsageError } from "../../errors.js";
import type { Notices } from "../notices.js";
import { type Bytes, openBytes, startsWith } from "./bytes.js";
import { fileFault } from "./file-faults.js";

/** An input that is open, with its start already read. */
export interface Source extends Bytes {
  readonly path: string;
  /** What messages call it. */
  readonly file: string;
  /** In lower case, without the dot and without ".gz". */
  readonly extension: string;
  readonly encoding: string;
  /** `head` as text. */
  readonly sample: string;
  /** What ends its lines, besides the "\r" of a "\r\n". */
  readonly newline: "\n" | "\r";
  /** For what a format leaves out while it splits. */
  readonly notices: Notices;
}

export async function openSource(path: string, label: string | undefined, notices: Notices): Promise<Source> {
  const named = label === undefined ? "utf-8" : encodingNamed(label);
  const bytes = await openBytes(path);
  // As in the Encoding Standard, a byte order mark wins. Excel's "Unicode text" has one.
  const marks = { "\xff\xfe": "utf-16le", "\xfe\xff": "utf-16be", "\xef\xbb\xbf": "utf-8" };
  const encoding = Object.entries(marks).find(([mark]) => startsWith(bytes.head, mark))?.[1] ?? named;
  const sample = new TextDecoder(encoding).decode(bytes.head, { stream: true });
  return {
    ...bytes,
    path,
    file: path === "-" ? "standard input" : path,
    extension: extname(path.toLowerCase().replace(/\.gz$/, "")).slice(1),
    encoding,
    sample,
    newline: /^[^\n\r]*\r+[^\n\r]/.test(sample) && !sample.includes("\r\n") && isMostlyCr(sample) ? "\r" : "\n",
    notices,
  };
}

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
