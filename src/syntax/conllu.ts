/** One word of a CoNLL-U block. What is absent is written as "_". */
export interface ConlluWord {
  readonly form: string;
  readonly lemma?: string;
  readonly upos?: string;
  readonly xpos?: string;
  /** From 1; 0 for the root. */
  readonly head?: number;
  readonly relation?: string;
  readonly misc?: readonly string[];
}

/** A block's lines as their fields, with the empty line that ends it. */
export function conlluBlock(id: string, text: string, words: readonly ConlluWord[]): string[][] {
  const oneLine = (value: string): string => value.replace(/[\t-\r\x85\u2028\u2029]+/g, " ").trim();
  const rows = words.map(({ form, lemma, upos, xpos, head, relation, misc }, index) =>
    [index + 1, form, lemma, upos, xpos, "", head, relation, "", misc?.join("|")].map(
      (field) => oneLine(String(field ?? "")) || "_",
    ),
  );
  return [[`# sent_id = ${oneLine(id)}`], [`# text = ${oneLine(text)}`], ...rows, []];
}
