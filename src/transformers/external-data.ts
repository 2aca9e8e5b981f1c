import { createReadStream } from "node:fs";
import { posix } from "node:path";
import { quote, SenttwiError } from "../errors.js";

/** In onnx.proto, a tensor's `external_data` entry with the key "location", up to the length of its value. */
const locationKey = Buffer.from("\n\blocation\x12");
/** A longer entry than a path of 255 bytes needs. */
const longestEntry = 300;

/** Whether a path that a model's own files state stays inside the model's folder. */
export const staysInside = (path: string): boolean =>
  path.split("/").every((part) => /^(?!\.\.$)[^\\:\p{Cc}]+$/u.test(part));

/** The further files in which an ONNX graph keeps its weights, from the graph's own folder. Only it knows their names. */
export async function externalData(graph: string, name: string): Promise<string[]> {
  const paths = new Set<string>();
  let bytes = Buffer.alloc(0);
  for await (const chunk of createReadStream(graph, { highWaterMark: 2 ** 20 })) {
    bytes = Buffer.concat([bytes.subarray(-longestEntry), chunk]);
    for (let at = bytes.indexOf(locationKey); at >= 0; at = bytes.indexOf(locationKey, at + 1)) {
      const size = at + locationKey.length;
      // The length is a varint.
      const [start, length] =
        bytes[size] < 128 ? [size + 1, bytes[size]] : [size + 2, bytes[size] - 128 + 128 * bytes[size + 1]];
      if (start + length <= bytes.length) paths.add(posix.normalize(bytes.toString("utf8", start, start + length)));
    }
  }
  const stray = [...paths].find((path) => !staysInside(path));
  if (stray === undefined) return [...paths].toSorted();
  throw new SenttwiError(`${name} keeps weights outside its own folder, in ${quote(stray)}.\nChoose another model.`);
}
