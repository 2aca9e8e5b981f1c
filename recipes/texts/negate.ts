const auxiliary = /\b(is|are|was|were|am|will|would|should|could|(?:it|that|he|she)'s|i'm|(?:you|we|they)'re)\b/i;
const opinionVerb =
  /\b(i|we|you|they) (?=(?:love|like|hate|enjoy|want|need|think|feel|recommend|trust|miss|regret|mind)\b)/i;
const withoutNegation: readonly (readonly [RegExp, string])[] = [
  [/\b(?:do|did)(?:n'?t| not) /i, ""],
  [/\b(is|are|was|were|would|should|could|has|have)n'?t\b/i, "$1"],
  [/\b(?:not|never) /i, ""],
];

/** The post with its first negation taken out, or else with one put in. Nothing if it has no place for one. */
export function negate(post: string): string | undefined {
  const text = post.replaceAll("’", "'");
  const removal = withoutNegation.find(([pattern]) => pattern.test(text));
  if (removal) return text.replace(...removal);
  if (opinionVerb.test(text)) return text.replace(opinionVerb, "$1 don't ");
  return auxiliary.test(text) ? text.replace(auxiliary, "$1 not") : undefined;
}
