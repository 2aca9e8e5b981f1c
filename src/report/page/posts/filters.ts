// Which posts the address chooses.
import { type ListedPost, type Membership, tagKinds, tagsOf } from "../../data.js";
import { capitalised, tagName } from "../../tables/sentences.js";
import { periodKey, periodName } from "../../time/period-names.js";
import { chosen, type FilterKey } from "../address.js";
import { report } from "../report.js";
import { matcher } from "./search.js";

/** `label` is the post's label toward the chosen topic or target, or else its own. */
type Test = (post: ListedPost, label: number) => boolean;

interface Choice {
  /** What the address calls it. */
  readonly value: string;
  readonly name: string;
  readonly test: Test;
}

export interface Filter {
  readonly key: FilterKey;
  readonly title: string;
  readonly choices: readonly Choice[];
}

const { posts, labels, focuses, grouping, tags, timeline, shownTerms } = report;

export const isRejected = (label: number): boolean => label === labels.length;
export const isMistaken = ({ given, label }: ListedPost): boolean =>
  given !== undefined && given !== label && !isRejected(label);

const labelAt = (memberships: readonly Membership[], index: number): number | undefined =>
  memberships.find(([each]) => each === index)?.[1];
const choice = (name: string, test: Test, value = name): Choice => ({ value, name, test });
const ifAny = (each: Choice): Choice[] => (posts.some((post) => each.test(post, post.label)) ? [each] : []);

export const filters: readonly Filter[] = [
  {
    key: "label",
    title: "Label",
    choices: focuses.map((focus) => choice(focus.name, (_, label) => focus.labels.includes(label))),
  },
  {
    key: "given",
    title: "Given label",
    choices: (posts.some(({ given }) => given !== undefined) ? focuses : []).map((focus) =>
      choice(focus.name, ({ given = -1 }) => focus.labels.includes(given)),
    ),
  },
  {
    key: "group",
    title: grouping?.column ?? "Group",
    choices: (grouping?.groups ?? []).map(({ name }, at) =>
      choice(name, (post) => labelAt(post.groups, at) !== undefined),
    ),
  },
  ...tagKinds.map((kind) => ({
    key: kind,
    title: capitalised(kind),
    choices: tagsOf(tags, kind).map((tag) =>
      choice(tagName(tags[tag]), (post) => labelAt(post.tags, tag) !== undefined, tags[tag].name),
    ),
  })),
  {
    key: "period",
    title: "Period",
    choices:
      timeline?.starts.map((_, at) =>
        choice(periodName(timeline, at), ({ period }) => period === at, periodKey(timeline, at)),
      ) ?? [],
  },
  {
    key: "only",
    title: "Only",
    choices: [
      ...ifAny(choice("Not the given label", isMistaken, "mistaken")),
      ...ifAny(choice("Rejected", (_, label) => isRejected(label), "rejected")),
    ],
  },
];

export interface Match {
  readonly post: ListedPost;
  readonly label: number;
}

export interface Selected {
  readonly matches: Match[];
  /** Each filter in words: "Label: negative". */
  readonly terms: readonly string[];
  /** The topic or target that the labels are toward. */
  readonly toward?: string;
  /** A value in the address that this report does not have. */
  readonly unknown?: string;
}

/** A word of the charts chooses just the posts that were counted for it. */
function wordTest(word: string): Test {
  const [term, hasPhrase] = [shownTerms.indexOf(word), matcher(`"${word}"`)];
  return (post) => (term >= 0 ? post.terms.includes(term) : hasPhrase(post.text));
}

function searchTest(query: string): Test {
  const [hasWords, ids] = [matcher(query), new Set([query.trim(), ...query.split(/[\s,;]+/)])];
  // A short number that is in the text of one post is also a part of the id of many.
  const part = /^\S{6,}$/.test(query.trim()) ? query.trim() : undefined;
  return ({ id, text }) =>
    ids.has(id) || (part !== undefined && /\d/.test(part) && id.includes(part)) || hasWords(text);
}

export function select(): Selected {
  const active = filters.flatMap(({ key, title, choices }) => {
    const value = chosen(key);
    const index = choices.findIndex((each) => each.value === value);
    return value === undefined
      ? []
      : [{ key, index, term: `${title}: ${choices[index]?.name ?? value}`, test: choices[index]?.test }];
  });
  const [word, query] = [chosen("word"), chosen("q")];
  const terms = [
    ...active.map(({ term }) => term),
    ...(word ? [`Word: ${word}`] : []),
    ...(query ? [`Search: ${query}`] : []),
  ];
  const unknown = active.find(({ index }) => index < 0)?.term;
  if (unknown !== undefined) return { matches: [], terms, unknown };

  // The topics are the first tags.
  const [topic, group] = ["topic", "group"].map((key) => active.find((each) => each.key === key)?.index ?? -1);
  const tests = [
    ...active.map(({ test }) => test),
    ...(word ? [wordTest(word)] : []),
    ...(query ? [searchTest(query)] : []),
  ];
  // A rejected post is behind no predicted figure. It is one of its group's and its theme's posts, and keeps a label that it came with.
  const isPredicted = word || active.some(({ key }) => !["group", "theme", "given"].includes(key));
  if (isPredicted && chosen("only") !== "rejected") tests.push((_, label) => !isRejected(label));
  const matches = posts
    .map((post) => ({ post, label: labelAt(post.tags, topic) ?? labelAt(post.groups, group) ?? post.label }))
    .filter(({ post, label }) => tests.every((test) => test(post, label)));
  const toward = tags[topic]?.name ?? (grouping?.areTargets ? grouping.groups[group]?.name : undefined);
  return { matches, terms, toward };
}
