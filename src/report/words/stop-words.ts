import { isStopWord } from "../../text/stop-words.js";
import type { Token } from "../../text/tokenize.js";

/** Words that a model needs, such as negations, but that tell a reader nothing of what a post is about. */
const fillers: ReadonlySet<string> = new Set(
  `against ago always anyone anything away back but done dm even few get gets getting go goes going gone got however
  im ive let like made make many more most much one put quite rather really rt said say says someone something still
  though thru till too two ur very way well went yet no not never nor none nothing neither without cannot ain't
  aren't can't couldn't didn't doesn't don't hadn't hasn't haven't isn't shouldn't wasn't weren't won't wouldn't
  here's it'll let's we'd what's who's y'all you'd`.split(/\s+/),
);

export const namesNoSubject = (token: Token): boolean => isStopWord(token) || fillers.has(token.form);

/** Stop words that change what the next word means, and so may open a phrase. */
export const phraseOpeners: ReadonlySet<string> = new Set(["no", "not", "never"]);
