const compiled = new Map<string, WebAssembly.Module>();

/** A new instance, with a memory of its own, of a module that scripts/build-wasm.mjs wrote as base64. */
export function instantiate<Exports>(binary: string): Exports {
  if (!compiled.has(binary)) {
    const text = atob(binary);
    compiled.set(binary, new WebAssembly.Module(new Uint8Array(text.length).map((_, i) => text.charCodeAt(i))));
  }
  return new WebAssembly.Instance(compiled.get(binary) as WebAssembly.Module).exports as Exports;
}
