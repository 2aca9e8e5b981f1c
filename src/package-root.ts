// This file and every built file lie exactly one level below the package's folder.

/** That folder. A bundler would take `new URL("..", import.meta.url)` for a file to copy. */
export const packageRoot: URL = /* @__PURE__ */ folderAbove(import.meta.url);

/** In a CommonJS bundle, a module has no URL. */
function folderAbove(url: string | undefined): URL {
  return new URL(url?.replace(/[^/]*$/, "../") ?? "file:///");
}

/** Some bundlers know this spelling of a URL, and copy the files that these name. */
export const bundledModelUrl = (): URL => new URL("../models/bundled.senttwi", import.meta.url);
export const deepModelUrl = (): URL => new URL("../models/deep.senttwi", import.meta.url);
