// The page's numbers as the sheets of a workbook.
import type { Cell, Sheet, SheetColumn } from "../../io/writers/sheet-xml.js";
import type { Summary } from "../data.js";
import { shiftOf } from "../estimates/changes.js";
import { groupOrder } from "../estimates/findings.js";
import { isWithinDay, spanName } from "../time/period-names.js";
import { type Figures, figuresOf } from "./figures.js";
import { basisNames, capitalised, changeName, superlative } from "./sentences.js";

type AllFigures = ReturnType<typeof figuresOf>;

type Subject = Pick<AllFigures["topics"][number], "name" | "highest" | "groups" | "periods">;

/** The cells that say which posts a row is about, and their figures. */
type Row = readonly [names: readonly Cell[], figures: Figures];

const text = (name: string): SheetColumn => ({ name });
const count = (name: string): SheetColumn => ({ name, format: "#,##0" });
const percent = (name: string): SheetColumn => ({ name, format: "0.0%" });

/** Each label's share and the ends of its interval. A column that would be all the same is left out. */
function shareSheet(name: string, heads: readonly SheetColumn[], rows: readonly Row[], labels: string[]): Sheet {
  const hasRejected = rows.some(([, { rejected }]) => rejected > 0);
  const hasPredicted = rows.some(([, { predicted }]) => predicted);
  const names = [...Object.keys(rows[0][1].sides ?? {}), ...labels];
  const columns = [
    ...heads,
    count("Posts"),
    ...(hasRejected ? [count("Of those, in no share")] : []),
    ...names.flatMap((label) => [label, `${label}, low`, `${label}, high`].map(percent)),
    ...(hasPredicted ? labels.map((label) => percent(`${label}, predicted`)) : []),
    text("Shares are"),
  ];
  const cellsOf = ([heads, { count, rejected, basis, shares, sides, predicted = shares }]: Row): Cell[] => {
    const all = { ...sides, ...shares };
    return [
      ...heads,
      count,
      ...(hasRejected ? [rejected] : []),
      ...names.flatMap((label) => [all[label].share, all[label].low, all[label].high]),
      ...(hasPredicted ? labels.map((label) => predicted[label].share) : []),
      basis,
    ];
  };
  return { name, columns, rows: rows.map(cellsOf) };
}

function summarySheet(summary: Summary, { summary: overview, answers, notes }: AllFigures): Sheet {
  const { title, source, count, modelName, timeline, version } = summary;
  const rows = [
    ...overview.map((sentence) => ["In short", sentence]),
    ...answers.map((answer) => ["Finding", answer]),
    ...notes.map((note) => ["Note", note]),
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

function wordSheet({ words, wordsFrom, count: all }: AllFigures, group: SheetColumn): Sheet {
  const rows = words.flatMap(({ label, words, hashtags, groups }) =>
    [{ name: "All posts", words: [...words, ...hashtags] }, ...groups].flatMap(({ name, words }) =>
      words.toSorted((a, b) => b.count - a.count).map(({ text, count }) => [label, name, text, count]),
    ),
  );
  const posts = wordsFrom < all ? `Posts, estimated from a sample of ${wordsFrom}` : "Posts";
  return { name: "Words", columns: [text("Label"), group, text("Word"), count(posts)], rows };
}

/** Each emotion's and signal's share of some posts, and the posts that need an answer. */
function traitSheets({ emotions, signals, needsAnswer, timeZone }: AllFigures, group: SheetColumn): Sheet[] {
  const traits = [...emotions, ...signals];
  if (needsAnswer === undefined) return [];
  const parts = traits.map((trait) => [
    { ...trait, by: "All posts", name: "All posts" },
    ...trait.groups.map((each) => ({ ...each, by: group.name })),
    ...trait.themes.map((each) => ({ ...each, by: "Theme" })),
    ...trait.periods.map((each) => ({ ...each, by: "Period" })),
  ]);
  return [
    {
      name: "Emotions and signals",
      columns: [text("By"), text("Which"), count("Posts"), ...traits.map(({ name }) => percent(name))],
      rows: parts[0].map(({ by, name, total }, row) => [by, name, total, ...parts.map((own) => own[row].share)]),
    },
    {
      name: "Needs an answer",
      columns: [
        percent("Urgency"),
        text("Id"),
        { name: `Time (${timeZone ?? "UTC"})`, format: "yyyy-mm-dd hh:mm" },
        group,
        text("Theme"),
        { name: "Text", width: 120 },
      ],
      rows: needsAnswer.map(({ urgency, id, time, group = null, theme = null, text }) => [
        urgency,
        id,
        time ? new Date(`${time}Z`) : null,
        group,
        theme,
        text,
      ]),
    },
  ];
}

export function reportSheets(summary: Summary): Sheet[] {
  const { all, grouping, timeline, focuses } = summary;
  const figures = figuresOf(summary);
  const { topics, themes, languages, periods } = figures;
  // As on the page. "All others" is last.
  const order = new Set([...(grouping ? groupOrder(grouping, focuses, 0) : []), ...figures.groups.keys()]);
  const groups = Array.from(order, (at) => figures.groups[at]);
  const labels = summary.labels.map(({ name }) => name);
  const group = text(capitalised(grouping?.column || "group"));
  const period = {
    name: `${capitalised(timeline?.unit ?? "period")} (${timeline?.zone})`,
    format: timeline && isWithinDay(timeline.unit) ? "yyyy-mm-dd hh:mm" : "yyyy-mm-dd",
  };
  const date = (start: string): Date => new Date(start.includes("T") ? `${start}Z` : start);
  const highest = grouping ? [text(superlative(focuses[0])), text("By more than chance")] : [];
  const highestOf = ({ highest }: Subject): Cell[] =>
    grouping ? [highest?.name ?? "none stands out", highest && (highest.isClear ? "yes" : "no")] : [];
  type Table = [name: string, heads: SheetColumn[], rows: Row[]];
  const breakdowns = (kind: string, subjects: readonly Subject[]): Table[] => [
    [
      `${kind}s by group`,
      [text(kind), group],
      subjects.flatMap(({ name, groups }) => groups.map((each): Row => [[name, each.name], each])),
    ],
    [
      `${kind}s by period`,
      [text(kind), period],
      subjects.flatMap(({ name, periods }) => periods.map((each): Row => [[name, date(each.start)], each])),
    ],
  ];
  const tables: Table[] = [
    ["Groups", [group], [...groups.map((each): Row => [[each.name], each]), [[all.name], figures]]],
    [
      "Topics",
      [text("Topic"), text("Words"), ...highest],
      topics.map((each) => [[each.name, each.words.join(", "), ...highestOf(each)], each]),
    ],
    ...breakdowns("Topic", topics),
    [
      "Themes",
      [text("Theme"), text("Words"), ...highest],
      themes.map((each) => [[each.name, each.words.join(", "), ...highestOf(each)], each]),
    ],
    ...breakdowns("Theme", themes),
    ["Languages", [text("Language"), text("Code")], languages.map((each) => [[each.language, each.name], each])],
    ...breakdowns("Language", languages),
    ["Periods", [period], periods.map((each) => [[date(each.start)], each])],
    [
      "Periods by group",
      [period, group],
      groups.flatMap(({ name, periods }) => periods.map((each): Row => [[date(each.start), name], each])),
    ],
  ];
  const typical = themes.flatMap(({ name, examples = [] }) => examples.map((example) => [name, example]));
  return [
    summarySheet(summary, figures),
    ...tables.flatMap(([name, heads, rows]) => (rows.length > 0 ? [shareSheet(name, heads, rows, labels)] : [])),
    ...(typical.length > 0
      ? [{ name: "Typical posts", columns: [text("Theme"), { name: "Text", width: 120 }], rows: typical }]
      : []),
    ...traitSheets(figures, group),
    ...(summary.comparison ? [changeSheet(summary)] : []),
    wordSheet(figures, group),
  ];
}
