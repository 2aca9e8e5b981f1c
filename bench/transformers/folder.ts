import { resolve } from "node:path";

if (process.argv[3] === undefined) {
  console.error(`Name a classifier's ONNX folder: npm run bench ${process.argv[2]} FOLDER`);
  process.exit(2);
}

/** The transformer to measure. */
export const folder: string = resolve(process.argv[3]);
