// Writes the bundled model as a module, dist/english-model.js, which any bundler carries.
import { readFileSync, writeFileSync } from "node:fs";
import { importSource } from "./import-source.mjs";

/** Returns the checksum of the model's file. */
export async function buildModel() {
  const { decodeModel, encodeModel, statedChecksum } = await importSource(
    'export * from "./src/model/model-file"; export * from "./src/storage/plain-data"',
  );
  const bytes = readFileSync("models/bundled.senttwi");
  const data = decodeModel(bytes, "models/bundled.senttwi");
  // Only training reads the topics, and they are a third of the file.
  delete data.classifier.encoder.vocabulary.topics;
  writeFileSync("dist/english-model.js", `export default "${Buffer.from(encodeModel(data)).toString("base64")}";\n`);
  return statedChecksum(bytes);
}
