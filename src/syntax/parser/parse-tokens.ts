import { type Analyser, analyse } from "../analyser.js";
import { splitClitics } from "../clitics.js";
import { root, universalTags } from "../treebank.js";
import { findHeads, nameArcs, type Parser } from "./parser.js";
import { restoreLink } from "./word-traits.js";

export interface ParsedToken {
  readonly truecased: string;
  /** A contraction has its words' lemmas, with "+" between them. */
  readonly lemma: string;
  readonly tag: string;
  /** The index of the head's token, or `root`. */
  readonly head: number;
  readonly relation: string;
}

/**
 * Parses tokens, whether contractions are whole or split already. A whole one is parsed as its words, and takes the
 * place of the one that is highest in the tree; so no cycle can arise.
 */
export function parseTokens(analyser: Analyser, parser: Parser, tokens: readonly string[]): ParsedToken[] {
  const split = tokens.map(splitClitics);
  const tokenOf = split.flatMap((words, token) => words.map(() => token));
  const analysis = analyse(analyser, split.flat());
  const heads = findHeads(parser, analysis);
  const relations = nameArcs(parser, analysis, heads);
  const depths = depthsOf(heads);
  let end = 0;
  return split.map(({ length }, token) => {
    const start = end;
    end += length;
    const main = depths[end - 1] < depths[start] ? end - 1 : start;
    const isStandIn = restoreLink(tokens[token]) !== tokens[token];
    return {
      truecased: isStandIn ? tokens[token] : analysis.words.slice(start, end).join(""),
      lemma: analysis.lemmas.slice(start, end).join("+"),
      tag: universalTags[analysis.tags[main]],
      head: heads[main] === root ? root : tokenOf[heads[main]],
      relation: relations[main],
    };
  });
}

function depthsOf(heads: readonly number[]): Int32Array {
  const depths = new Int32Array(heads.length);
  for (let word = 0; word < heads.length; word++) {
    const path = [];
    for (let above = word; above !== root && depths[above] === 0; above = heads[above]) path.push(above);
    for (const step of path.toReversed()) depths[step] = heads[step] === root ? 1 : depths[heads[step]] + 1;
  }
  return depths;
}
