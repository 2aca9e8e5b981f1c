import type { Document } from "../../text/document.js";

/** A way to find all of a document's terms, with their repeats. */
export interface Terms {
  readonly of: (document: Document) => readonly string[];
  /** If two ways have the same key, they find the same terms, and training works those out once a post. */
  readonly key?: string;
}

/** Each term of some training posts under a number. It lives as long as those posts. */
export class TermNumbers {
  readonly terms: string[] = [];
  readonly #numbers = new Map<string, number>();

  numberOf(term: string): number {
    let number = this.#numbers.get(term);
    if (number === undefined) this.#numbers.set(term, (number = this.terms.push(term) - 1));
    return number;
  }
}

export interface NumberedTerms {
  readonly table: TermNumbers;
  readonly numbers: readonly number[];
}

/** A post's terms, if `numberTerms` has seen it. */
export const numberedIn = (document: Document, { key }: Terms): NumberedTerms | undefined =>
  key === undefined ? undefined : document.recall<NumberedTerms>(key);

/**
 * Each post's terms as numbers, which stay with the post. A search fits dozens of vocabularies on the same posts, and
 * would otherwise spend most of its time on joining and hashing the same strings.
 */
export function numberTerms(
  documents: readonly Document[],
  terms: Terms,
): { names: readonly string[]; rows: (readonly number[])[] } {
  const known = documents.map((document) => numberedIn(document, terms));
  const table = known.find(Boolean)?.table ?? new TermNumbers();
  const rows = documents.map((document, row) => {
    if (known[row]?.table === table) return known[row].numbers;
    const numbers = terms.of(document).map((term) => table.numberOf(term));
    if (terms.key !== undefined) document.derive(terms.key, () => ({ table, numbers }));
    return numbers;
  });
  return { names: table.terms, rows };
}
