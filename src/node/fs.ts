/** An `import` of it would also load its promises and streams, before the first result. */
export const fs: typeof import("node:fs") = process.getBuiltinModule("node:fs");
