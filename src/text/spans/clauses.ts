import { Document } from "../document.js";
import { type Token, tokenize } from "../tokenize.js";
import { sentenceSpans } from "./sentences.js";
import { type Span, spansWithin } from "./span.js";

/** What is said on one side of these seldom holds on the other. */
const turns = new Set("but however although though whereas while yet unlike except ;".split(" "));
/** These part clauses, but also the items of a list. */
const pauses = new Set(", and - -- ( )".split(" "));
/** Words that say nothing of a thing. */
const fillers = new Set("the a an my our your his her its their this that these those also of for to with".split(" "));

interface Clause extends Span {
  /** Clauses of one stretch have only pauses between them. */
  readonly stretch: number;
  readonly isNamed: boolean;
  readonly saysSomething: boolean;
}

function clausesOf(text: string, tokens: readonly Token[], named: readonly boolean[]): Clause[] {
  const sentenceStarts = new Set(sentenceSpans(text).map(({ start }) => start));
  const says = ({ kind, form }: Token): boolean =>
    !["punctuation", "mention", "url"].includes(kind) && !fillers.has(form);
  const clauses: Clause[] = [];
  let open: Clause | undefined;
  let stretch = 0;
  for (const [index, token] of tokens.entries()) {
    const isTurn = !named[index] && turns.has(token.form);
    const isHyphen = token.form === "-" && token.start === tokens[index - 1]?.end;
    const isPause = !named[index] && pauses.has(token.form) && !isHyphen;
    if (isTurn || isPause || sentenceStarts.has(token.start)) {
      if (open) clauses.push(open);
      open = undefined;
      if (!isPause) stretch++;
      if (isTurn || isPause) continue;
    }
    open = {
      start: open?.start ?? token.start,
      end: token.end,
      stretch,
      isNamed: open?.isNamed || named[index],
      saysSomething: open?.saysSomething || (!named[index] && says(token)),
    };
  }
  return open ? [...clauses, open] : clauses;
}

/**
 * What a text says around some mentions: their clauses. A clause with nothing but the mention, as in a list, takes in
 * the nearest one that says something.
 */
export function clausesAround(text: string, mentions: readonly Span[]): string {
  const tokens = tokenize(text);
  const named = spansWithin(tokens, mentions).map((inside) => inside.length > 0);
  // A post to one account is about it throughout.
  const isAddressed =
    tokens[0]?.kind === "mention" && tokens.every(({ kind }, index) => kind !== "mention" || named[index]);
  if (isAddressed) return text;
  const clauses = clausesOf(text, tokens, named);
  const kept = new Set<Clause>();
  const [before, after] = [nearestSaying(clauses), nearestSaying(clauses.toReversed()).reverse()];
  for (const [index, clause] of clauses.entries()) {
    if (!clause.isNamed) continue;
    const near = [after[index], before[index]];
    const saying = near.find((other) => other?.stretch === clause.stretch) ?? near[0] ?? near[1];
    kept.add(clause).add(saying ?? clause);
  }
  const parts = clauses.filter((clause) => kept.has(clause)).map(({ start, end }) => text.slice(start, end));
  return parts.length > 0 ? parts.join(", ") : text;
}

/** What a reader that knows nothing of targets is given of a document: with mentions, the clauses around them. */
export function nearMentions(document: Document): Document {
  const { text, mentions } = document;
  return mentions ? document.derive(nearMentions, () => new Document(clausesAround(text, mentions))) : document;
}

/** For each clause, the last one up to it that says something. */
function nearestSaying(clauses: readonly Clause[]): (Clause | undefined)[] {
  let last: Clause | undefined;
  return clauses.map((clause) => (last = clause.saysSomething ? clause : last));
}
