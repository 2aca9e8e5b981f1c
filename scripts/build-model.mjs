// Writes the bundled model as a module, dist/english-model.js, which any bundler carries.
import { readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

/** Returns the checksum of the model's file. */
export async function buildModel() {
  const { outputFiles } = await build({
    stdin: { contents: 'export * from "./model/model-file"; export * from "./storage/plain-data"', resolveDir: "src" },
    bundle: true,
    format: "esm",
    write: false,
  });
  const { decodeModel, encodeModel, statedChecksum } = await import(
    `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
  );
  const bytes = readFileSync("models/bundled.senttwi");
  const data = decodeModel(bytes, "models/bundled.senttwi");
  // Only training reads the topics, and they are half of the file.
  delete data.classifier.vocabulary.topics;
  writeFileSync("dist/english-model.js", `export default "${Buffer.from(encodeModel(data)).toString("base64")}";\n`);
  return statedChecksum(bytes);
}
