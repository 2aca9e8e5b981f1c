/** What a model said of a post. */
export interface Result {
  readonly label: string;
  readonly score?: number;
  readonly scores: Readonly<Record<string, number>>;
  readonly coverage: number;
  readonly rejected?: true;
  readonly unreadable?: true;
  readonly emotions?: Readonly<Record<string, number>>;
  readonly signals?: Readonly<Record<string, number>>;
  readonly language?: string;
  readonly theme?: string;
  readonly model?: string;
  readonly tokens?: readonly { readonly text: string; readonly contribution: number }[];
  readonly sentences?: readonly Result[];
  /** In a table of sentences: which of its post's this one is, from 1, and its span in the post. */
  readonly sentence?: { readonly number: number; readonly start: number; readonly end: number };
  readonly targets?: Readonly<Record<string, Result>>;
}

/** What the results of a run will hold, as plain data. */
export interface ResultPlan {
  readonly labels: readonly string[];
  readonly hasScore: boolean;
  readonly isExplained: boolean;
  /** The names of those that the model scores in every post. */
  readonly emotions?: readonly string[];
  readonly signals?: readonly string[];
  readonly hasLanguage?: boolean;
  readonly hasTheme?: boolean;
  readonly hasFallback?: boolean;
  readonly hasSentences?: boolean;
  /** Each target's spellings. It goes by the first. */
  readonly targets?: readonly (readonly string[])[];
  /** The column that gives each post a target of its own. */
  readonly targetColumn?: string;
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
  unreadable: () => [],
  emotions: (plan) =>
    (plan.emotions ?? []).map((name) => ({
      name: `emotion_${name}`,
      kind: "score",
      cell: ({ emotions }) => emotions?.[name],
    })),
  signals: (plan) =>
    (plan.signals ?? []).map((name) => ({
      name: `signal_${name}`,
      kind: "score",
      cell: ({ signals }) => signals?.[name],
    })),
  language: ({ hasLanguage }) =>
    hasLanguage ? [{ name: "language", kind: "text", cell: ({ language }) => language }] : [],
  theme: ({ hasTheme }) => (hasTheme ? [{ name: "theme", kind: "text", cell: ({ theme }) => theme }] : []),
  model: ({ hasFallback }) =>
    hasFallback ? [{ name: "sentiment_model", kind: "text", cell: ({ model }) => model }] : [],
  tokens: ({ isExplained }) => (isExplained ? [{ name: "sentiment_words", kind: "text", cell: mainTokens }] : []),
  sentences: () => [],
  sentence: ({ hasSentences }) =>
    (hasSentences ? (["number", "start", "end"] as const) : []).map((key) => ({
      name: `sentence_${key}`,
      kind: "integer",
      cell: ({ sentence }) => sentence?.[key],
    })),
  targets: (plan) =>
    plan.targetColumn === undefined
      ? (plan.targets ?? []).flatMap(([name]) =>
          towardColumns(plan, name, (found) => (Object.hasOwn(found, name) ? found[name] : undefined)),
        )
      : towardColumns(plan, "target", (found) => Object.values(found)[0]),
};

export const resultKeys = Object.keys(fields) as readonly (keyof Result)[];

/** A post that the model cannot read has none of a prediction's cells. */
export const resultColumns = (plan: ResultPlan): ResultColumn[] =>
  resultKeys.flatMap((key) =>
    fields[key](plan).map((column) =>
      key === "sentence" || key === "theme"
        ? column
        : { ...column, cell: (result: Result) => (result.unreadable ? undefined : column.cell(result)) },
    ),
  );

/** The label, score and words toward one target. They are empty for a post that does not name it. */
function towardColumns(
  plan: ResultPlan,
  target: string,
  pick: (targets: Readonly<Record<string, Result>>) => Result | undefined,
): ResultColumn[] {
  return [...fields.label(plan), ...fields.score(plan), ...fields.tokens(plan)].map(({ name, kind, cell }) => ({
    name: `${name}_toward_${target}`,
    kind,
    cell: ({ targets = {} }) => {
      const toward = pick(targets);
      return toward && cell(toward);
    },
  }));
}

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
