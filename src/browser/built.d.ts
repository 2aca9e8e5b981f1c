// What scripts/build.mjs provides.

declare module "*.wasm" {
  const module: WebAssembly.Module;
  export default module;
}

/** The checksum that models/bundled.senttwi states. */
declare const BUNDLED_CHECKSUM: string;
