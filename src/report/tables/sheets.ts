// The page's numbers as the sheets of a workbook.
import type { Cell, Sheet, SheetColumn } from "../../io/writers/sheet-xml.js";
import type { Summary } from "../data.js";
import { shiftOf } from "../estimates/changes.js";
import { isWithinDay, spanName } from "../time/period-names.js";
import { type Figures, figuresOf } from "./figures.js";
import { answers, basisNames, capitalised, changeName, countRemarks, superlative, warnings } from "./sentences.js";

/** The cells that say which posts a row is about, and their figures. */
type Row = readonly [names: readonly Cell[], figures: Figures];

const text = (name: string): SheetColumn => ({ name });
const count = (name: string): SheetColumn => ({ name, format: "#,##0" });
const percent = (name: string): SheetColumn => ({ name, format: "0.0%" });

/** Each label's share and the ends of its interval. A column that would be all the same is left out. */
function shareSheet(name: string, heads: readonly SheetColumn[], rows: readonly Row[], labels: string[]): Sheet {
  const hasRejected = rows.some(([, { rejected }]) => rejected > 0);
  const hasPredicted = rows.some(([, { predicted }]) => predicted);
  const columns = [
    ...heads,
    count("Posts"),
    ...(hasRejected ? [count("Of those, rejected")] : []),
    ...labels.flatMap((label) => [label, `${label}, low`, `${label}, high`].map(percent)),
    ...(hasPredicted ? labels.map((label) => percent(`${label}, predicted`)) : []),
    text("Shares are"),
  ];
  const cellsOf = ([names, { count, rejected, basis, shares, predicted = shares }]: Row): Cell[] => {
    const known = (share: number): Cell => (count > rejected ? share : null);
    return [
      ...names,
      count,
      ...(hasRejected ? [rejected] : []),
      ...labels.flatMap((label) => [shares[label].share, shares[label].low, shares[label].high].map(known)),
      ...(hasPredicted ? labels.map((label) => known(predicted[label].share)) : []),
      basis,
    ];
  };
  return { name, columns, rows: rows.map(cellsOf) };
}

function summarySheet(summary: Summary): Sheet {
  const { title, source, count, modelName, timeline, version } = summary;
  const rows = [
    ...answers(summary).map((answer) => ["Finding", answer]),
    ...[...warnings(summary), ...countRemarks(summary)].map((remark) => ["Note", remark]),
    ["Report", title],
    ["Posts", `${count} in ${source}${timeline ? `, ${spanName(timeline)} (${timeline.zone})` : ""}`],
    ["Model", `${modelName}, run by senttwi ${version}`],
    ["low, high", "The ends of a share's 95% interval."],
    ...Object.entries(basisNames).map(([basis, meaning]) => [basis, `${capitalised(meaning)}.`]),
  ];
  return { name: "Summary", columns: [text("About"), { name: "Summary", width: 150 }], rows };
}

function changeSheet(summary: Summary): Sheet {
  return {
    name: "Changes",
    columns: [
      text("What"),
      ...["Before", "Now"].map(percent),
      { name: "Change", format: "+0.0%;-0.0%;0.0%" },
      text("More than chance"),
      ...["Count before", "Total before", "Count now", "Total now"].map(count),
    ],
    rows: (summary.comparison?.changes ?? []).map((change) => [
      changeName(change, summary),
      ...[change.before, change.now].map(({ count, total }) => count / total),
      shiftOf(change),
      change.isClear ? "yes" : "no",
      ...[change.before, change.now].flatMap(({ count, total }) => [count, total]),
    ]),
  };
}

function wordSheet({ focuses, focusTerms, grouping, all }: Summary, group: SheetColumn): Sheet {
  const rows = focusTerms.flatMap(({ words, hashtags, byGroup }, focus) =>
    [[...words, ...hashtags], ...byGroup].flatMap((terms, at) =>
      terms
        .toSorted((a, b) => b.count - a.count)
        .map(({ text, count }) => [focuses[focus].name, grouping?.groups[at - 1]?.name ?? all.name, text, count]),
    ),
  );
  return { name: "Words", columns: [text("Label"), group, text("Word"), count("Posts")], rows };
}

export function reportSheets(summary: Summary): Sheet[] {
  const { all, grouping, timeline, focuses } = summary;
  const figures = figuresOf(summary);
  const { groups, topics, periods } = figures;
  const labels = summary.labels.map(({ name }) => name);
  const group = text(capitalised(grouping?.column || "group"));
  const period = {
    name: `${capitalised(timeline?.unit ?? "period")} (${timeline?.zone})`,
    format: timeline && isWithinDay(timeline.unit) ? "yyyy-mm-dd hh:mm" : "yyyy-mm-dd",
  };
  const date = (start: string): Date => new Date(start.includes("T") ? `${start}Z` : start);
  const highest = grouping ? [text(superlative(focuses[0])), text("By more than chance")] : [];
  const highestOf = ({ highest }: (typeof topics)[number]): Cell[] =>
    grouping ? [highest?.name ?? "none stands out", highest && (highest.isClear ? "yes" : "no")] : [];
  const tables: [name: string, heads: SheetColumn[], rows: Row[]][] = [
    ["Groups", [group], [...groups.map((each): Row => [[each.name], each]), [[all.name], figures]]],
    [
      "Topics",
      [text("Topic"), text("Words"), ...highest],
      topics.map((each) => [[each.name, each.words.join(", "), ...highestOf(each)], each]),
    ],
    [
      "Topics by group",
      [text("Topic"), group],
      topics.flatMap((topic) => topic.groups.map((each): Row => [[topic.name, each.name], each])),
    ],
    ["Periods", [period], periods.map((each) => [[date(each.start)], each])],
    [
      "Periods by group",
      [period, group],
      groups.flatMap(({ name, periods }) => periods.map((each): Row => [[date(each.start), name], each])),
    ],
  ];
  return [
    summarySheet(summary),
    ...tables.flatMap(([name, heads, rows]) => (rows.length > 0 ? [shareSheet(name, heads, rows, labels)] : [])),
    ...(summary.comparison ? [changeSheet(summary)] : []),
    wordSheet(summary, group),
  ];
}
