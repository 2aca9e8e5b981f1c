import type { PipelineConfiguration } from "../config/configuration.js";
import { SenttwiError } from "../errors.js";
import type { Extractor } from "../features/extractor.js";
import { extractors } from "../features/index.js";
import type { StartingWeight, SymbolTable } from "../math/prior-knowledge.js";
import { SparseBuilder, type SparseMatrix } from "../math/sparse.js";
import { sum } from "../math/vector.js";
import { Document } from "../text/document.js";
import { preprocessor, type TextSwitches } from "../text/preprocess.js";
import type { Token } from "../text/tokenize.js";
import { pretrained } from "./pretrained.js";
import type { TrainingResources } from "./training-context.js";

/** The extractors of features/, and the one that reads another model. */
export const allExtractors: Record<string, Extractor> = { ...extractors, pretrained };

/** A fitted extractor or learner, beside the name that finds its code. */
export interface FittedPart {
  readonly type: string;
  readonly fitted: unknown;
}

/** A pipeline's first half: from a document to a row. The extractors' columns lie side by side. */
export interface FittedFeatures {
  /** The preprocessor's steps, which come before every extractor. */
  readonly text?: TextSwitches;
  readonly parts: readonly (FittedPart & { readonly width: number })[];
}

export async function fitFeatures(
  documents: readonly Document[],
  configuration: PipelineConfiguration,
  resources: TrainingResources,
): Promise<FittedFeatures> {
  const { text } = configuration;
  const prepared = documents.map(preprocessor(text));
  const parts = [];
  for (const { type, ...options } of configuration.features) {
    const fitted = await allExtractors[type].fit(prepared, options, resources);
    parts.push({ type, fitted, width: allExtractors[type].columns(fitted).length });
  }
  if (parts.every(({ width }) => width === 0)) {
    throw new SenttwiError(
      `No feature is left from ${documents.length} posts.\nTrain on more posts, or lower minDf: --set features.0.minDf=1`,
    );
  }
  return { text, parts };
}

/** Gives a function that adds a document's entries to the open row of a builder. */
export function rowWriter({ text, parts }: FittedFeatures): (document: Document, builder: SparseBuilder) => void {
  const steps = parts.map(({ type, fitted, width }) => ({ extract: allExtractors[type].extractor(fitted), width }));
  const prepare = preprocessor(text);
  return (original, builder) => {
    const document = prepare(original);
    let offset = 0;
    const emit = (column: number, value: number): void => builder.add(offset + column, value);
    for (const { extract, width } of steps) {
      extract(document, emit);
      offset += width;
    }
  };
}

/** The number of columns in blocks that lie side by side. */
export function totalWidth(blocks: readonly { readonly width: number }[]): number {
  return sum(blocks.map(({ width }) => width));
}

export function featureMatrix(features: FittedFeatures, documents: readonly Document[]): SparseMatrix {
  const builder = new SparseBuilder();
  const write = rowWriter(features);
  for (const document of documents) {
    write(document, builder);
    builder.endRow();
  }
  return builder.build(totalWidth(features.parts));
}

export function startingWeights({ parts }: FittedFeatures, labelNames: readonly string[]): StartingWeight[] {
  return joinStarts(
    parts.map(({ type, fitted, width }) => ({ start: allExtractors[type].start?.(fitted, labelNames) ?? [], width })),
  );
}

/** The starting weights of blocks of columns that lie side by side. */
export function joinStarts(blocks: readonly { start: readonly StartingWeight[]; width: number }[]): StartingWeight[] {
  return blocks.flatMap(({ start }, index) => {
    const offset = totalWidth(blocks.slice(0, index));
    return start.map((weight) => ({ ...weight, column: offset + weight.column }));
  });
}

export function featuresKnow({ text, parts }: FittedFeatures): (word: Token) => boolean {
  const tests = parts.flatMap(({ type, fitted }) => allExtractors[type].knows?.(fitted) ?? []);
  const isKnown = (word: Token): boolean => tests.some((knows) => knows(word));
  if (!(text?.expandNegations || text?.expandContractions || text?.expandSlang)) return isKnown;
  // The vocabulary has what "omg" stands for, and not "omg" itself.
  const prepare = preprocessor(text);
  return (word) => isKnown(word) || prepare(new Document(word.text)).tokens.every(isKnown);
}

/** What is known beforehand of the symbols, if the features are a sequence. */
export async function symbolsOf(
  { parts: [first] }: FittedFeatures,
  resources: TrainingResources,
): Promise<SymbolTable | undefined> {
  return allExtractors[first.type].symbols?.(first.fitted, resources);
}
