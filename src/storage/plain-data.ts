import CRC32 from "crc-32";
import { SenttwiError, upgradeAdvice } from "../errors.js";
import { limits } from "../limits.js";

// Plain data (JSON and typed arrays) as bytes, in the safetensors layout: the header's length in eight bytes, a JSON
// header that places each tensor, and the tensors. docs/reference/model-file.md describes it.

const tensorTypes = {
  F64: Float64Array,
  F32: Float32Array,
  I32: Int32Array,
  U32: Uint32Array,
  I16: Int16Array,
  U16: Uint16Array,
  I8: Int8Array,
  U8: Uint8Array,
} as const;
type TensorType = keyof typeof tensorTypes;
type Tensor = InstanceType<(typeof tensorTypes)[TensorType]>;

interface TensorEntry {
  readonly dtype: TensorType;
  readonly shape: readonly number[];
  readonly data_offsets: [number, number];
}

/** What a file says of itself, readable without knowing its version. */
export interface Stamp {
  readonly format: string;
  readonly version: number;
}

/** The header starts with the checksum, which covers every byte after its eight digits. */
const headerStart = '{"__metadata__":{"crc32":"';
const checksumStart = 8 + headerStart.length;
const checkedStart = checksumStart + 8;

/** A longer string is kept as a tensor of UTF-8, which is read without being parsed twice. */
const longString = 4096;
const hasLoneSurrogate = (text: string): boolean => /[\ud800-\udfff]/u.test(text);

/** Keys that only wrap other values, and would make a tensor's name longer but no clearer. */
const wrappers = ["classifier", "parts", "fitted", "values"];

/** The shape of the tensor at a key: `{ shape, values }` states that of its values, and `{ values, scales }` has a scale for each column. */
function shapeAt(owner: Record<string, unknown>, key: string): number[] | undefined {
  const { shape, values, scales } = owner as { shape?: number[]; values?: Tensor; scales?: Tensor };
  if (key !== "values" || !values) return undefined;
  if (Array.isArray(shape)) return shape;
  return scales && values.length % scales.length === 0 ? [values.length / scales.length, scales.length] : undefined;
}

/**
 * Each tensor is named by the path that leads to it. An object that is reached twice is stored once, and is one object
 * again after `decodePlainData`. `about` is for people: it goes into the metadata, and is never read.
 */
export function encodePlainData(data: unknown, stamp: Stamp, about: Record<string, string> = {}): Uint8Array {
  const tensors = new Map<string, { tensor: Tensor; shape: readonly number[] }>();
  const numbers = new Map<object, number>();

  function add(tensor: Tensor, path: readonly string[], shape: readonly number[] = [tensor.length]): string {
    const wanted = path.filter((key) => !wrappers.includes(key)).join(".") || "tensor";
    const name = tensors.has(wanted) ? `${wanted}#${tensors.size}` : wanted;
    tensors.set(name, { tensor, shape });
    return name;
  }

  // A node is a JSON scalar, or an array whose first item says what the rest is.
  function encode(value: unknown, path: readonly string[], shape?: readonly number[]): unknown {
    if (typeof value === "number" && !Number.isFinite(value)) return ["number", String(value)];
    if (typeof value === "string" && value.length > longString && !hasLoneSurrogate(value)) {
      return ["text", add(new TextEncoder().encode(value), path)];
    }
    if (typeof value !== "object" || value === null) return value;
    if (numbers.has(value)) return ["again", numbers.get(value)];
    numbers.set(value, numbers.size);
    if (ArrayBuffer.isView(value)) return ["tensor", add(value as Tensor, path, shape)];
    if (Array.isArray(value)) {
      return ["list", value.map((item, index) => encode(item, [...path, String(item?.type ?? index)]))];
    }
    if (value instanceof Map || value instanceof Set) throw new TypeError("A Map or a Set is not plain data.");
    const entries = Object.entries(value).filter(([, item]) => item !== undefined);
    return ["object", entries.map(([key, item]) => [key, encode(item, [...path, key], shapeAt(value as never, key))])];
  }

  const tree = JSON.stringify(encode(data, []));
  // The widest elements go first, so that every tensor is aligned without gaps, which safetensors forbids.
  const placed = [...tensors]
    .map(([name, stored]) => ({ name, ...stored }))
    .toSorted((a, b) => b.tensor.BYTES_PER_ELEMENT - a.tensor.BYTES_PER_ELEMENT);
  let size = 0;
  const entries = placed.map(({ name, tensor, shape }) => {
    const entry: TensorEntry = { dtype: typeOf(tensor), shape, data_offsets: [size, (size += tensor.byteLength)] };
    return `,${JSON.stringify(name)}:${JSON.stringify(entry)}`;
  });
  const metadata = { crc32: "00000000", format: stamp.format, version: String(stamp.version), ...about, tree };
  // An object would put a name such as "0" before the checksum.
  const header = `{"__metadata__":${JSON.stringify(metadata)}${entries.join("")}}`;
  const json = new TextEncoder().encode(header);
  const headerLength = Math.ceil(json.length / 8) * 8;
  let offset = 8 + headerLength;
  refuseOversize(offset + size);
  const bytes = new Uint8Array(offset + size);
  new DataView(bytes.buffer).setBigUint64(0, BigInt(headerLength), true);
  bytes.fill(0x20, 8, offset).set(json, 8);
  for (const { tensor } of placed) {
    bytes.set(new Uint8Array(tensor.buffer, tensor.byteOffset, tensor.byteLength), offset);
    offset += tensor.byteLength;
  }
  bytes.set(new TextEncoder().encode(checksum(bytes)), checksumStart);
  return bytes;
}

/** Whether bytes say that they have this format. */
export function hasFormat(bytes: Uint8Array, { format }: Stamp): boolean {
  const stated = `","format":${JSON.stringify(format)}`;
  return new TextDecoder().decode(bytes.subarray(checkedStart, checkedStart + stated.length)) === stated;
}

/** The checksum that bytes say they have. */
export function statedChecksum(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes.subarray(checksumStart, checkedStart));
}

/**
 * Reads what `encodePlainData` wrote with this format and this version or an older one. The tensors are views of
 * `bytes`, which must not change. A file that `isOwn`, the package's, is trusted as its code is, without its checksum.
 */
export function decodePlainData(bytes: Uint8Array, stamp: Stamp, isOwn = false): { version: number; data: unknown } {
  refuseOversize(bytes.length);
  const text = (start: number, end: number): string => new TextDecoder().decode(bytes.subarray(start, end));
  const foreign = new SenttwiError(`this is not a ${stamp.format} file.`);
  const damaged = new SenttwiError("the file is damaged or cut short: its checksum does not match.");
  if (text(8, checksumStart) !== headerStart) throw foreign;
  if (!isOwn && statedChecksum(bytes) !== checksum(bytes)) throw damaged;
  try {
    const dataStart = 8 + Number(new DataView(bytes.buffer, bytes.byteOffset).getBigUint64(0, true));
    const header = JSON.parse(text(8, dataStart));
    const { format, version, tree } = header.__metadata__;
    if (format !== stamp.format) throw foreign;
    if (Number(version) > stamp.version) {
      throw new SenttwiError(
        `the file has format version ${Number(version)}, and this senttwi reads up to version ${stamp.version}.\n` +
          upgradeAdvice,
      );
    }
    return { version: Number(version), data: decodeTree(JSON.parse(tree), header, bytes.subarray(dataStart)) };
  } catch (error) {
    throw error instanceof SenttwiError ? error : damaged;
  }
}

function decodeTree(tree: unknown, header: Record<string, TensorEntry>, body: Uint8Array): unknown {
  const objects: unknown[] = [];
  function tensor(name: string | number): Tensor {
    // Earlier formats numbered their tensors.
    const key = typeof name === "number" ? `t${name}` : name;
    const { dtype, data_offsets: offsets } = header[key];
    // Dropping the entry lets no file ask for one large tensor many times over.
    delete header[key];
    const [type, bytes] = [tensorTypes[dtype], body.subarray(...offsets)];
    const { buffer, byteOffset } = bytes.byteOffset % type.BYTES_PER_ELEMENT === 0 ? bytes : new Uint8Array(bytes);
    return new type(buffer as ArrayBuffer, byteOffset, bytes.length / type.BYTES_PER_ELEMENT);
  }
  function decode(node: unknown): unknown {
    if (!Array.isArray(node)) return node;
    const [kind, content] = node;
    if (kind === "number") return Number(content);
    if (kind === "text") return new TextDecoder("utf-8", { ignoreBOM: true }).decode(tensor(content));
    if (kind === "again") return objects[content];
    // An object has its number before those inside it, but cannot be reached from them.
    const number = objects.push(undefined) - 1;
    if (kind === "tensor") return (objects[number] = tensor(content));
    if (kind === "list") return (objects[number] = content.map(decode));
    return (objects[number] = Object.fromEntries(content.map(([key, item]: unknown[]) => [key, decode(item)])));
  }
  return decode(tree);
}

export function refuseOversize(size: number): void {
  if (size > limits.modelBytes) {
    throw new SenttwiError(`${size} bytes are past the limit of ${limits.modelBytes} bytes for a model file.`);
  }
}

function checksum(bytes: Uint8Array): string {
  return (CRC32.buf(bytes.subarray(checkedStart)) >>> 0).toString(16).padStart(8, "0");
}

function typeOf(tensor: Tensor): TensorType {
  const names = Object.keys(tensorTypes) as TensorType[];
  const name = names.find((candidate) => tensor instanceof tensorTypes[candidate]);
  if (name === undefined) throw new TypeError(`${tensor.constructor.name} is not plain data.`);
  return name;
}
