import { SenttwiError } from "../../errors.js";
import { startsWith } from "../bytes/bytes.js";
import type { Source } from "../bytes/source.js";
import { isParquet } from "./parquet.js";
import { isSpreadsheet } from "./xlsx.js";

/** Refuses an archive or other binary data, with the way to get at its posts. */
export function refuseUnreadable(source: Source): void {
  if (isSpreadsheet(source) || isParquet(source)) return;
  const { file, path, head, sample } = source;
  const name = path === "-" ? "FILE" : shellWord(path);
  const unpack = (command: string): string => `Unpack it, then name the file of posts in it: ${command} ${name}`;
  const pipe = (command: string): string => `Unpack it on the way: ${command} ${name} | senttwi classify -`;
  const kinds = [
    ["PK\x03\x04", "a zip archive", unpack("unzip")],
    // Reddit's dumps need the long window.
    ["\x28\xb5\x2f\xfd", "packed with Zstandard", pipe("zstd -dc --long=31")],
    ["\xfd7zXZ", "packed with xz", pipe("xz -dc")],
    ["BZh91AY", "packed with bzip2", pipe("bzip2 -dc")],
    ["\xd0\xcf\x11\xe0", "an old or password-protected Office file", "Save it as xlsx or CSV, with no password."],
    ["%PDF-", "a PDF document", "Export the posts as CSV, xlsx or JSON."],
  ];
  const kind = kinds.find(([signature]) => startsWith(head, signature));
  if (kind) throw new SenttwiError(`${file}: it is ${kind[1]}.\n${kind[2]}`);
  if (startsWith(head.subarray(257), "ustar") && head.includes(0)) {
    throw new SenttwiError(`${file}: it is a tar archive.\n${unpack("tar -xf")}`);
  }
  if (/^(?:[^\0]\0){4}|^(?:\0[^\0]){4}/.test(sample)) {
    throw new SenttwiError(
      `${file}: every other byte is zero, as in UTF-16.\nName the encoding: --encoding utf-16${sample[0] === "\0" ? "be" : "le"}`,
    );
  }
}

/** A path as one word of a shell command. */
function shellWord(path: string): string {
  return /^[\w./][\w./-]*$/.test(path) ? path : `'${path.replace(/^-/, "./-").replaceAll("'", "'\\''")}'`;
}
