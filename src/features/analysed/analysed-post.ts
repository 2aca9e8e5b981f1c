import { type Analyser, type Analysis, analyse } from "../../syntax/analyser.js";
import { splitClitics } from "../../syntax/clitics.js";
import type { Document } from "../../text/document.js";
import type { Token } from "../../text/tokenize.js";

/** The tokens without user names, links and retweet handles ("RT @name:"). */
export function withoutHandles(tokens: readonly Token[]): Token[] {
  const opensRetweet = (index: number): boolean =>
    tokens[index]?.form === "rt" && tokens[index + 1]?.kind === "mention";
  return tokens.filter(
    ({ kind, form }, index) =>
      kind !== "mention" && kind !== "url" && !opensRetweet(index) && !(form === ":" && opensRetweet(index - 2)),
  );
}

/** A post after the text handling of Friedrichs 2016, 3.3. It is worked out once, for all members and folds. */
export function analysedPost(analyser: Analyser, document: Document): Analysis {
  return document.derive(analyser, ({ tokens }) =>
    analyse(
      analyser,
      withoutHandles(tokens).flatMap(({ text }) => splitClitics(text)),
    ),
  );
}
