// Makes the deep model's file from the folder that export.py writes.
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { type Head, linearHead, type NamedHead } from "../../src/heads/head.js";
import { writeWhole } from "../../src/io/bytes/write-whole.js";
import { polarityLabels } from "../../src/labels.js";
import { type Card, encodeModel } from "../../src/model/model-file.js";
import type { Figures } from "./card.js";
import { joined, readTensors, transformerOf } from "./student-folder.js";

const mostBytes = 32_000_000;

/** Also puts PyTorch's outputs where the test of the model finds them. */
export async function pack(folder: string, outputs: Figures["outputs"], card: Card): Promise<void> {
  const tensors = readTensors(folder);
  const head = (name: string): Head =>
    linearHead(joined(tensors, `heads.${name}.weight`), joined(tensors, `heads.${name}.bias`));
  const named = (name: keyof Figures["outputs"]): NamedHead => ({ ...head(name), names: outputs[name] });
  const bytes = encodeModel({
    labels: polarityLabels,
    card,
    textRules: { targets: true, letters: true, language: "many" },
    classifier: {
      kind: "network",
      encoder: transformerOf(folder, tensors),
      heads: {
        sentiment: { ...head("sentiment"), fold: [0, 0, 1, 2, 2] },
        target: head("target"),
        emotions: { ...named("emotions"), activation: "sigmoid" },
        signals: { ...named("signals"), activation: "sigmoid" },
        language: named("language"),
      },
    },
  });
  if (bytes.length > mostBytes) throw new Error(`The model has ${bytes.length} bytes, and may have ${mostBytes}.`);
  await writeWhole("models/deep.senttwi", bytes);
  copyFileSync(join(folder, "reference.json"), "test/fixtures/deep-reference.json");
}
