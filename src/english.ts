export { SenttwiError, UsageError } from "./errors.js";
export {
  classify,
  classifyMany,
  classifySentences,
  classifyTarget,
  type EnglishModel,
  explain,
  type Label,
  withWords,
} from "./library/english.js";
export type { Explanation, Prediction, SentencePrediction, TokenContribution } from "./model/prediction.js";
