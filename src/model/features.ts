import { SenttwiError } from "../errors.js";
import type { Extractor } from "../features/extractor.js";
import { extractors } from "../features/index.js";
import { SparseBuilder, type SparseMatrix } from "../math/sparse.js";
import type { Document } from "../text/document.js";
import type { Token } from "../text/tokenize.js";
import type { PipelineConfiguration } from "./configuration.js";
import type { TrainingResources } from "./training-context.js";

export const allExtractors: Record<string, Extractor> = { ...extractors };

/** A fitted extractor or learner, beside the name that finds its code. */
export interface FittedPart {
  readonly type: string;
  readonly fitted: unknown;
}

/** A pipeline's first half: from a document to a row. The extractors' columns lie side by side. */
export interface FittedFeatures {
  readonly parts: readonly (FittedPart & { readonly width: number })[];
}

export async function fitFeatures(
  documents: readonly Document[],
  configuration: PipelineConfiguration,
  resources: TrainingResources,
): Promise<FittedFeatures> {
  const parts = [];
  for (const { type, ...options } of configuration.features) {
    const fitted = await allExtractors[type].fit(documents, options, resources);
    parts.push({ type, fitted, width: allExtractors[type].columns(fitted).length });
  }
  if (parts.every(({ width }) => width === 0)) {
    throw new SenttwiError(
      `No feature is left from ${documents.length} posts.\nTrain on more posts, or lower minDf: --set features.0.minDf=1`,
    );
  }
  return { parts };
}

/** Gives a function that adds a document's entries to the open row of a builder. */
export function rowWriter({ parts }: FittedFeatures): (document: Document, builder: SparseBuilder) => void {
  const steps = parts.map(({ type, fitted, width }) => ({ extract: allExtractors[type].extractor(fitted), width }));
  return (document, builder) => {
    let offset = 0;
    const emit = (column: number, value: number): void => builder.add(offset + column, value);
    for (const { extract, width } of steps) {
      extract(document, emit);
      offset += width;
    }
  };
}

export function featureMatrix(features: FittedFeatures, documents: readonly Document[]): SparseMatrix {
  const builder = new SparseBuilder();
  const write = rowWriter(features);
  for (const document of documents) {
    write(document, builder);
    builder.endRow();
  }
  return builder.build(features.parts.reduce((total, { width }) => total + width, 0));
}

export function featuresKnow({ parts }: FittedFeatures): (word: Token) => boolean {
  const tests = parts.flatMap(({ type, fitted }) => allExtractors[type].knows?.(fitted) ?? []);
  return (word) => tests.some((knows) => knows(word));
}
