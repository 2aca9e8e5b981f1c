import { quote, SenttwiError } from "../errors.js";
import type { Resources } from "../resources/types.js";

/** The parts of speech of Universal Dependencies. */
export const universalTags: readonly string[] =
  "ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X".split(" ");

/** The head of a word that is a root. */
export const root = -1;

/** A post or sentence of a treebank. */
export interface Tree {
  readonly words: string[];
  readonly lemmas: string[];
  readonly tags: string[];
  /** Each word's head as an index into `words`, or `root`. */
  readonly heads: number[];
  /** Without their subtypes: "nmod" for "nmod:poss". */
  readonly relations: string[];
}

/** Reads CoNLL-U. `file` is what a message calls the text. */
export function parseTreebank(text: string, file: string): Tree[] {
  const blank = (): Tree => ({ words: [], lemmas: [], tags: [], heads: [], relations: [] });
  const trees = [blank()];
  text.split(/\r?\n/).forEach((line, index) => {
    if (line.trim() === "") return void trees.push(blank());
    // Comments, the ranges of contractions, and empty nodes.
    if (/^(#|\d+[-.]\d)/.test(line)) return;
    const [id, word, lemma, tag, , , head, relation] = line.split("\t");
    const tree = trees[trees.length - 1];
    if (Number(id) !== tree.words.length + 1 || !universalTags.includes(tag) || !/^\d+$/.test(head) || !relation) {
      throw new SenttwiError(
        `${file}: line ${index + 1}: ${quote(line)} is not the next word in CoNLL-U.\n` +
          `Get a whole copy with: senttwi resources fetch ${file}`,
      );
    }
    tree.words.push(word);
    tree.lemmas.push(lemma);
    tree.tags.push(tag);
    tree.heads.push(Number(head) - 1);
    tree.relations.push(relation.split(":")[0]);
  });
  return trees.filter(({ words }) => words.length > 0);
}

export interface Treebanks {
  /** Where the two differ in their conventions, these are followed. */
  readonly tweets: readonly Tree[];
  readonly web: readonly Tree[];
}

export async function trainingTreebanks(resources: Resources): Promise<Treebanks> {
  const read = async (name: string): Promise<Tree[]> =>
    parseTreebank(await resources.text(`treebank/${name}.conllu`), `treebank/${name}.conllu`);
  return { tweets: await read("tweebank-train"), web: [...(await read("ewt-dev")), ...(await read("ewt-test"))] };
}
