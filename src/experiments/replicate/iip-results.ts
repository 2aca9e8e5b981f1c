// Friedrichs 2016, tables 1 to 3. The figures are F1PN in percent.

/** The SemEval files that the members learn from. */
export const setA = ["2013train", "2013dev", "2016train", "2016dev", "2016devtest"];
/** The files that weights are fitted on. */
export const weightSets = { B: ["2016dev", "2016devtest"], C: ["2013dev", "2016dev", "2016devtest"] };
export const testYears = [2013, 2014, 2015, 2016];

/** Each feature space as options of the extractor "analysed-terms". */
export const featureSpaces = {
  uni: { units: "words" },
  pos: { units: "tags" },
  bi: { units: "words", ngrams: [2, 2] },
  dp: { units: "dependencies" },
  cl: { units: "clusters" },
};

export const memberSets = {
  "uni-bi": ["uni", "bi"],
  "uni-bi-cl": ["uni", "bi", "cl"],
  all: Object.keys(featureSpaces),
};

export const paperMethods = ["sum", "standard", "priority"] as const;

/** A row for each of `testYears`. The columns are each of `memberSets` under each of `paperMethods`. */
export const table2: Record<string, number[][]> = {
  B: [
    [55.5, 56.8, 55.7, 55.1, 55.4, 53.7, 60.5, 60.5, 59.8],
    [61.6, 62.9, 61.3, 59.5, 60.5, 59.4, 65.3, 65.9, 64.5],
    [57.4, 59.4, 58.3, 58.5, 57.6, 56.8, 63.3, 62.9, 61.0],
    [56.1, 58.0, 56.6, 55.0, 56.0, 55.4, 58.3, 58.7, 57.4],
  ],
  C: [
    [55.5, 56.8, 55.7, 59.7, 59.4, 59.7, 63.6, 64.3, 64.6],
    [61.6, 62.9, 61.3, 64.7, 66.1, 65.3, 68.0, 69.9, 68.5],
    [57.4, 59.4, 58.3, 60.7, 62.3, 61.3, 64.1, 66.2, 65.5],
    [56.1, 58.0, 56.6, 58.2, 59.0, 58.8, 59.4, 60.2, 59.5],
  ],
};

/** On 2016test, a column for each of `featureSpaces`. */
export const table3 = { NB: [54.5, 30.3, 40.7, 37.6, 54.4], LR: [55.5, 53.5, 52.0, 52.7, 57.6] };
