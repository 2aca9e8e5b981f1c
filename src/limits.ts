/** Input past one of these is refused at once. docs/limits.md says what each is set above. */
export const limits = {
  /** UTF-16 code units in one post. */
  postLength: 100_000,
  /** Bytes in one line or record. */
  recordBytes: 16 * 2 ** 20,
  /** Arrays and objects inside one another. */
  jsonDepth: 100,
  /** Distinct labels in one model. */
  labels: 1000,
  /** Columns in one table. */
  columns: 2000,
  /** Bytes of a spreadsheet once unpacked. */
  spreadsheetBytes: 256 * 2 ** 20,
  /** Bytes of a model file. */
  modelBytes: 2 ** 30,
  /** Bytes of the body of one request to the server. */
  requestBytes: 8 * 2 ** 20,
} as const;
