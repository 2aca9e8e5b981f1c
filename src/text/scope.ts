/** What the words around a token do to it. The first four are bits of a token's scope. */
export const Mark = {
  /** After a negation, in the same clause. */
  negated: 1,
  /** Before a "but" in the same sentence. */
  conceded: 2,
  /** After a "but" in the same sentence. */
  contrasted: 4,
  /** In a sentence that ends with a question mark. */
  questioned: 8,
  elongated: 16,
} as const;

const verbs = "ai are ca could did do does had has have is must need sha should was were wo would".split(" ");
const negations = [
  ...verbs.map((verb) => `${verb}n't`),
  ..."not no never cannot nothing nobody none nowhere neither nor without hardly barely scarcely".split(" "),
];

export const cueRoles = ["negation", "contrast", "clause"] as const;

export interface Cue {
  /** The usual spelling: "wasn't" for "wasnt". */
  readonly form: string;
  readonly role: (typeof cueRoles)[number];
}

/** The cues of every model file of version 1, which did not hold them. They cannot change. */
export const firstCues: readonly Cue[] = [
  ...negations.map((form) => ({ form, role: "negation" }) as const),
  ...["but", "however"].map((form) => ({ form, role: "contrast" }) as const),
  ...["because", "although", "though", "while", "until", "except"].map((form) => ({ form, role: "clause" }) as const),
];

/** The words that open or close a scope. A model file holds those that it was trained with. */
export const cues: readonly Cue[] = firstCues;
