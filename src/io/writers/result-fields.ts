/** What a model said of a post. */
export interface Result {
  readonly label: string;
  readonly score?: number;
  readonly scores: Readonly<Record<string, number>>;
  readonly coverage: number;
  readonly rejected?: true;
  readonly model?: string;
  readonly tokens?: readonly { readonly text: string; readonly contribution: number }[];
}

/** What the results of a run will hold, as plain data. */
export interface ResultPlan {
  readonly labels: readonly string[];
  readonly hasScore: boolean;
  readonly isExplained: boolean;
  readonly hasFallback?: boolean;
}

/** A column that a table adds to the input's. */
export interface ResultColumn {
  readonly name: string;
  /** A score is rounded in xlsx. */
  readonly kind: "text" | "score" | "integer";
  /** Undefined leaves the cell empty. */
  readonly cell: (result: Result) => string | number | undefined;
}

/**
 * Every field of a result, in order, with the columns that it takes in a table. JSON has each field that is set, under
 * its key. CSV, TSV, xlsx and Parquet have the columns.
 */
const fields: { readonly [Key in keyof Result]-?: (plan: ResultPlan) => ResultColumn[] } = {
  label: () => [{ name: "sentiment", kind: "text", cell: ({ label }) => label }],
  score: ({ hasScore }) => (hasScore ? [{ name: "sentiment_score", kind: "score", cell: ({ score }) => score }] : []),
  scores: ({ labels }) =>
    labels.map((label) => ({ name: `p_${label}`, kind: "score", cell: ({ scores }) => scores[label] })),
  coverage: () => [],
  rejected: () => [],
  model: ({ hasFallback }) =>
    hasFallback ? [{ name: "sentiment_model", kind: "text", cell: ({ model }) => model }] : [],
  tokens: ({ isExplained }) => (isExplained ? [{ name: "sentiment_words", kind: "text", cell: mainTokens }] : []),
};

export const resultKeys = Object.keys(fields) as readonly (keyof Result)[];

export const resultColumns = (plan: ResultPlan): ResultColumn[] => resultKeys.flatMap((key) => fields[key](plan));

/** The tokens that weigh most in a result, as in "awful +0.41, late +0.12". */
export function mainTokens({ tokens = [] }: Result): string {
  return tokens
    .filter(({ contribution }) => Math.abs(contribution) >= 0.005)
    .toSorted((a, b) => Math.abs(b.contribution) - Math.abs(a.contribution))
    .slice(0, 5)
    .map(({ text, contribution }) => `${shortened(text)} ${contribution > 0 ? "+" : ""}${contribution.toFixed(2)}`)
    .join(", ");
}

const shortened = (token: string): string => token.replace(/^(.{24}).{2,}$/su, "$1…");
