/** Stands in for the package crc-32 in the builds for Node. It is several times as fast, and loaded only when needed. */
export default { buf: (bytes: Uint8Array): number => process.getBuiltinModule("node:zlib").crc32(bytes) };
