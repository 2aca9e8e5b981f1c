import { combineRow } from "../ensemble/combiner.js";
import { extractors } from "../features/index.js";
import { learners } from "../learners/index.js";
import { SparseBuilder } from "../math/sparse.js";
import { normalise } from "../math/vector.js";
import { Document } from "../text/document.js";
import { preprocessor } from "../text/preprocess.js";
import { oncePer } from "../text/remembered.js";
import { firstCues } from "../text/scope.js";
import { nearMentions } from "../text/spans/clauses.js";
import type { Token } from "../text/tokenize.js";
import {
  type Applied,
  type Ensemble,
  type FittedFeatures,
  type FittedMember,
  type FittedPart,
  type Frozen,
  isPretrained,
  type Pipeline,
} from "./classifier.js";
import { applyNetwork } from "./networks/apply-network.js";
import { pretrained } from "./pretrained.js";
import type { PipelineExtractor } from "./training-context.js";

export const allExtractors: Record<string, PipelineExtractor> = {
  ...extractors,
  // It asks for its base twice, which in a chain of models would double the cost at each link.
  pretrained: pretrained(oncePer(applyClassifier)),
};

export function applyClassifier(classifier: FittedMember): Applied {
  if (classifier.kind === "frozen") return applyFrozen(classifier);
  if (classifier.kind === "network") return applyNetwork(classifier);
  return classifier.kind === "ensemble" ? applyEnsemble(classifier) : applyPipeline(classifier);
}

function applyPipeline({ features, learner }: Pipeline): Applied {
  const builder = new SparseBuilder();
  const write = rowWriter(features);
  const scoreRow = learners[learner.type].scorer(learner.fitted);
  return {
    score(document, out) {
      write(document, builder);
      scoreRow(builder.takeRow(), out);
    },
    knows: featuresKnow(features),
  };
}

function applyEnsemble({ members, combiner }: Ensemble): Applied {
  const applied = members.map(applyClassifier);
  let scores: Float64Array[] | undefined;
  return {
    score(document, out) {
      scores ??= applied.map(() => new Float64Array(out.length));
      for (let k = 0; k < applied.length; k++) applied[k].score(document, scores[k]);
      return combineRow(combiner, scores, out);
    },
    knows: (word) => applied.some((member) => member.knows(word)),
  };
}

function applyFrozen({ classifier, classes, classScales, targets }: Frozen): Applied {
  const { score, knows } = applyClassifier(classifier);
  const own = new Float64Array(classes.length);
  return {
    score(document, out) {
      score(targets ? document : nearMentions(document), own);
      for (let i = 0; i < out.length; i++) out[i] = own[classes[i]] * (classScales?.[classes[i]] ?? 1);
      normalise(out);
    },
    knows,
  };
}

/** The model that training started from may take the mentions of a target. Every other extractor reads the clauses around them. */
const takesMentions = (part: FittedPart): boolean => isPretrained(part) && part.fitted.base.targets === true;

/** Gives a function that adds a document's entries to the open row of a builder. */
export function rowWriter({
  text,
  cues = firstCues,
  parts,
}: FittedFeatures): (document: Document, builder: SparseBuilder) => void {
  const steps = parts.map((part) => ({
    extract: allExtractors[part.type].extractor(part.fitted),
    width: part.width,
    isWhole: takesMentions(part),
  }));
  const prepare = preprocessor(text, cues);
  return (original, builder) => {
    const document = prepare(nearMentions(original));
    let offset = 0;
    const emit = (column: number, value: number): void => builder.add(offset + column, value);
    for (const { extract, width, isWhole } of steps) {
      extract(isWhole && original.mentions ? original : document, emit);
      offset += width;
    }
  };
}

function featuresKnow({ text, parts }: FittedFeatures): (word: Token) => boolean {
  const tests = parts.flatMap(({ type, fitted }) => allExtractors[type].knows?.(fitted) ?? []);
  const isKnown = (word: Token): boolean => tests.some((knows) => knows(word));
  if (!(text?.expandNegations || text?.expandContractions || text?.expandSlang)) return isKnown;
  // The vocabulary has what "omg" stands for, and not "omg" itself.
  const prepare = preprocessor(text);
  return (word) => isKnown(word) || prepare(new Document(word.text)).tokens.every(isKnown);
}
