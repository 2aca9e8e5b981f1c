import { negate } from "./negate.js";

const negation = /\b(?:not|never|no|nothing|hardly|without)\b|n['’]t\b/i;
const contrast = /\b(?:but|although|though|however|yet)\b/i;
const answeredQuestion = /\?\s+\w/;
const evaluative =
  /\b(?:bad|good|great|wors[et]|better|terrible|awful|love|hate|disappoint\w*|problems?|complain\w*|wrong|happ\w+|boring|fun|regret)\b/i;

/** Short posts with negation, contrast or an answered question, which tweets' labels teach least. */
export function hardPosts(posts: readonly string[], countOfEach: number): string[] {
  const short = posts.filter((post) => post.length < 80 && /^[ -~’]+$/.test(post) && evaluative.test(post));
  const matching = (pattern: RegExp): string[] => short.filter((post) => pattern.test(post)).slice(0, countOfEach);
  const negated = short.filter((post) => !negation.test(post)).flatMap((post) => negate(post) ?? []);
  return [
    ...matching(negation),
    ...matching(contrast),
    ...matching(answeredQuestion),
    ...negated.slice(0, countOfEach),
  ];
}
