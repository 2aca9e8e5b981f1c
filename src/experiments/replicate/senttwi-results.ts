/** The thesis's order of classes. */
export const thesisLabels = ["positive", "neutral", "negative"] as const;

/** Stricker 2017, tables 5.2 to 5.8: each classifier's results, by class in the order of `thesisLabels`. */
export const thesisResults = [
  {
    name: "FM",
    configuration: "senttwi-fm",
    accuracy: 0.6414,
    f1PN: 0.5368,
    confusionTable: "5.3",
    confusion: [
      [3510, 2210, 68],
      [1556, 6382, 520],
      [100, 1556, 856],
    ],
    classTable: "5.4",
    precision: [0.6794, 0.6289, 0.5928],
    recall: [0.6064, 0.7546, 0.3408],
    f1: [0.6408, 0.686, 0.4328],
  },
  {
    name: "AdaBoost",
    configuration: "senttwi-adaboost",
    accuracy: 0.6301,
    f1PN: 0.57,
    confusionTable: "5.5",
    confusion: [
      [3469, 2049, 270],
      [1603, 5731, 1124],
      [264, 889, 1359],
    ],
    classTable: "5.6",
    precision: [0.6501, 0.6611, 0.4936],
    recall: [0.5993, 0.6776, 0.541],
    f1: [0.6237, 0.6692, 0.5162],
  },
  {
    name: "Bagging",
    configuration: "senttwi-bagging",
    accuracy: 0.6272,
    f1PN: 0.5687,
    confusionTable: "5.7",
    confusion: [
      [3687, 1829, 272],
      [2003, 5535, 920],
      [375, 844, 1293],
    ],
    classTable: "5.8",
    precision: [0.6079, 0.6743, 0.5203],
    recall: [0.637, 0.6544, 0.5147],
    f1: [0.6221, 0.6642, 0.5175],
  },
] as const;

export type ThesisResult = (typeof thesisResults)[number];
