/** Input past one of these is refused at once. docs/reference/limits.md says what each is set above. */
export const limits = {
  /** UTF-16 code units in one post. */
  postLength: 100_000,
  /** UTF-16 code units in one spelling of a target. */
  targetLength: 1000,
  /** Bytes in one line or record. */
  recordBytes: 16 * 2 ** 20,
  /** Arrays and objects inside one another. */
  jsonDepth: 100,
  /** Distinct labels in one model. */
  labels: 1000,
  /** Members times labels, where an ensemble fits a weight for each. */
  ensembleWeights: 1000,
  /** Topics, or targets, in one report. */
  reportTopics: 100,
  /** Themes of one set of posts. */
  themes: 50,
  /** Bytes of a pipe that is held to be read twice, as for themes. */
  heldBytes: 512 * 2 ** 20,
  /** Trials in one grid. */
  gridTrials: 100_000,
  /** Posts that `sample` chooses for training at one time. */
  chosenPosts: 2000,
  /** Columns in one table. */
  columns: 2000,
  /** Bytes of a spreadsheet once unpacked. */
  spreadsheetBytes: 256 * 2 ** 20,
  /** Bytes of a model file. */
  modelBytes: 2 ** 30,
  /** Bytes of the body of one request to the server. */
  requestBytes: 8 * 2 ** 20,
  /** Texts in one request to the server. */
  requestTexts: 10_000,
  /** Spellings of targets in one request to the server. */
  requestSpellings: 100,
  /** UTF-16 code units, over all its texts, in a request for sentences; and times the spellings, in one with targets. */
  requestSearchedLength: 1_000_000,
  /** Scores in one answer of the server: its texts times the model's labels. */
  requestScores: 1_000_000,
  /** UTF-16 code units, over all its texts, in a request for explanations: each token costs about one classification. */
  requestExplainedLength: 20_000,
} as const;
