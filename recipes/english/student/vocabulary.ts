import {
  Reserved,
  reservedWords,
  Trait,
  type VocabularyData,
  wordsOf,
} from "../../../src/encoders/recurrent/vocabulary/vocabulary.js";
import { meanVector } from "../../../src/encoders/recurrent/vocabulary/word-knowledge.js";
import { argMax, dot, unit } from "../../../src/math/vector.js";
import { cues } from "../../../src/text/scope.js";
import { emojiPolarities } from "../../texts/emoji.js";
import * as people from "../../texts/people.js";
import type { WordUse } from "./word-counts.js";
import { lexiconPolarity, relatives, type WordFacts } from "./word-facts.js";

/** No word ships that fewer posts have, unless a lexicon or a list of ours has it. */
const leastPosts = 5;
/** The words with a row of their own; and those that take only their spelling's room: names, and words that are read as a relative or a synonym. */
const [rowCount, nameCount, relativeCount] = [11_600, 900, 3700];
/** A word's index is its rank, by which hashtags are split. So many words keep theirs even if they need no row. */
const rankedCount = 1500;

const lowerCase = (words: readonly string[]): string[] => words.map((word) => word.toLowerCase());
const groups = lowerCase([...people.groupAdjectives, ...people.groupNouns]);
const names = lowerCase([...people.nameSamples.flat(), ...people.places, ...people.someNames]);
const groupSamples = [
  "mexican brazilian cuban colombian german italian swedish hungarian romanian ukrainian nigerian kenyan korean",
  "syrian iraqi iranian lebanese egyptian pakistani afghan syrians iraqis iranians kurds turks",
  "germans russians italians mexicans canadians koreans australians nigerians",
  "catholic protestant baptist methodist lutheran mormon hindu sikh buddhist",
].map((sample) => sample.split(" "));

const contractions = [
  ...cues.map(({ form }) => form).filter((form) => form.includes("'")),
  ..."i'm i've that's what's there's you're they're".split(" "),
];

/** The words that are read as another spelling. The counts know "wasnt" only as "wasn't". */
const spellings: ReadonlyMap<string, string> = new Map([
  ...people.genderedWords.flatMap((set) => set.map((form) => [form, set[0]] as const)),
  ...contractions.map((form) => [form.replace("'", ""), form] as const),
  ["cannot", "can't"],
  ["http", "<url>"],
]);

const required: ReadonlySet<string> = new Set([
  ...emojiPolarities.keys(),
  ...[...spellings].flat().filter((form) => form !== "<url>"),
  ...contractions,
  ...groups,
  ...people.groupsBeforePerson,
  ...people.personWords,
]);

const isProper = ({ capitalised, afterLowerCase }: WordUse): boolean => capitalised >= 0.3 * afterLowerCase;
const isForeign = ({ kind, longPosts, englishPosts }: WordUse): boolean =>
  kind === "word" && englishPosts < 0.5 * longPosts;

/** Gives a vector's largest cosine with the mean vector of one of the samples. */
function nearnessTo(samples: readonly (readonly string[])[], { vectors }: WordFacts): (vector: Float32Array) => number {
  const means = samples.map((sample) => meanVector(sample.flatMap((form) => vectors.get(form) ?? [])));
  const lengths = means.map((mean) => Math.hypot(...mean));
  return (vector) =>
    Math.max(...means.map((mean, at) => mean.reduce((total, value, i) => total + value * vector[i], 0) / lengths[at])) /
    Math.hypot(...vector);
}

/** Gives the reserved word that a form is read as: unknown for a person or a place, or the one word for any group. */
function folder(facts: WordFacts): (form: string) => number | undefined {
  const listed = new Map<string, number | undefined>([
    ...names.map((form) => [form, Reserved.unknown] as const),
    ...groups.map((form) => [form, Reserved.group] as const),
    ...[...people.groupsBeforePerson, ...people.otherNameSamples.flat()].map((form) => [form, undefined] as const),
  ]);
  const [toNames, toGroups, toOthers] = [people.nameSamples, groupSamples, people.otherNameSamples].map((samples) =>
    nearnessTo(samples, facts),
  );
  return (form) => {
    if (listed.has(form)) return listed.get(form);
    const [use, vector] = [facts.uses.get(form), facts.vectors.get(form)];
    if (!use || !isProper(use) || !/^[a-z]{2,}$/.test(form) || lexiconPolarity(facts, form) !== 0) return undefined;
    if (!vector) return use.capitalised > 0 ? Reserved.unknown : undefined;
    const [name, group, other] = [toNames(vector), toGroups(vector), toOthers(vector)];
    if (group > 0.55 && group > name && /(?:an|ans|ese|ish|is?|ic|ists?)$/.test(form)) return Reserved.group;
    // The more surely a word is a proper noun, the less near it need be.
    const least = use.capitalised > 0.7 * use.afterLowerCase ? 0.27 : 0.42;
    return name > least && name > other ? Reserved.unknown : undefined;
  };
}

const isRating = (form: string): boolean => /^\d\d?(?:\.5)?\/(?:5|10)$/.test(form);

/** Every word that may ship, the most frequent first. */
function usableWords(facts: WordFacts): string[] {
  const { uses, vectors } = facts;
  const postsOf = (form: string): number => (uses.get(form) ?? uses.get(spellings.get(form) ?? ""))?.posts ?? 0;
  const isUseful = ([form, use]: [string, WordUse]): boolean => {
    if (use.kind === "number") return use.posts >= (isRating(form) ? leastPosts : 300);
    if (use.kind !== "word") return use.posts >= leastPosts;
    // A possessive is read as its noun; "it's" and "let's" are words of their own.
    if (form.endsWith("'s")) return /^(?:it|that|he|she|what|there|let|here|who|where|how)'s$/.test(form);
    return (
      /^[a-z\d'*_]+$/.test(form) && !isForeign(use) && use.posts >= (vectors.has(form) ? leastPosts : 2 * leastPosts)
    );
  };
  const listed = [...facts.lexicons.flatMap((lexicon) => [...lexicon.keys()]), ...required, ...names];
  return [...new Set([...[...uses].filter(isUseful).map(([form]) => form), ...listed])]
    .toSorted()
    .toSorted((a, b) => postsOf(b) - postsOf(a));
}

/** How much is lost without a word: more the more often it occurs, and the more it says by itself. */
function worthOf(form: string, facts: WordFacts): number {
  if (required.has(form) || isRating(form)) return Number.MAX_VALUE;
  const [negative, , positive] = facts.taught.get(form) ?? [0, 1, 0];
  const [all, everyday] = [facts.uses, facts.everydayUses].map((uses) => uses.get(form)?.posts ?? 0);
  const strength = Math.abs(lexiconPolarity(facts, form)) + (positive - negative) ** 2 / 2;
  return (all + 6 * everyday + 8) * (1 + 12 * strength);
}

const isOpinion = (form: string, facts: WordFacts): boolean => Math.abs(lexiconPolarity(facts, form)) >= 0.25;

/** Gives the opinion word among `words` that is nearest to another, in vector and in polarity; or else that other. */
function synonyms(words: readonly string[], facts: WordFacts): (form: string) => string {
  const described = (form: string): { form: string; vector: Float32Array; polarity: number }[] => {
    const vector = facts.vectors.get(form);
    return vector && isOpinion(form, facts)
      ? [{ form, vector: unit(vector), polarity: lexiconPolarity(facts, form) }]
      : [];
  };
  const candidates = words.flatMap(described);
  return (form) => {
    const [own] = described(form);
    const nearness =
      own && candidates.map(({ vector, polarity }) => dot(vector, own.vector) - Math.abs(polarity - own.polarity) / 2);
    return own ? candidates[argMax(nearness)].form : form;
  };
}

export function studentVocabulary(facts: WordFacts): VocabularyData {
  const usable = usableWords(facts);
  const worth = new Map(usable.map((form) => [form, worthOf(form, facts)]));
  const best = usable.toSorted((a, b) => (worth.get(b) ?? 0) - (worth.get(a) ?? 0));
  const fold = folder(facts);
  const readAs = new Map<string, string>();
  for (const form of usable) {
    const other = reservedWords[fold(form) ?? -1] ?? spellings.get(form) ?? form;
    if (other !== form) readAs.set(form, other);
  }
  const withRow = new Set(best.filter((form) => !readAs.has(form)).slice(0, rowCount));
  const relativeOf = relatives(
    usable.filter((form) => withRow.has(form)),
    facts,
  );
  const synonymOf = synonyms([...withRow], facts);
  const isName = (form: string): boolean => readAs.get(form) === reservedWords[Reserved.unknown];
  const agrees = (form: string, other: string): boolean =>
    Math.abs(lexiconPolarity(facts, form) - lexiconPolarity(facts, other)) < 0.3;
  const related = best
    .filter((form) => !withRow.has(form) && !readAs.has(form))
    .flatMap((form) => {
      const other = [relativeOf(form), synonymOf(form)].find((word) => withRow.has(word) && agrees(form, word));
      return other === undefined ? [] : [[form, other] as const];
    })
    .toSorted(([a], [b]) => Number(isOpinion(b, facts)) - Number(isOpinion(a, facts)))
    .slice(0, relativeCount);
  const keptNames = new Set(best.filter(isName).slice(0, nameCount));
  for (const [form, other] of related) readAs.set(form, other);

  const kept = usable.filter((form) => withRow.has(form) || keptNames.has(form) || (readAs.has(form) && !isName(form)));
  const isRanked = (form: string, rank: number): boolean => withRow.has(form) || rank < rankedCount;
  const words = [...reservedWords, ...kept.filter(isRanked), ...kept.filter((form, rank) => !isRanked(form, rank))];
  const indices = new Map<string | undefined, number>(words.map((form, word) => [form, word]));
  const idOf = (form: string): number | undefined =>
    indices.get(readAs.get(readAs.get(form) ?? "") ?? readAs.get(form));
  const traitsOf = (form: string, word: number): number =>
    Number(word !== Reserved.unknown && !facts.foreign.has(form)) * Trait.familiar +
    Number(form.length >= 4 && isOpinion(form, facts)) * Trait.opinion +
    Number(people.groupsBeforePerson.includes(form)) * Trait.groupBeforePerson +
    Number(people.personWords.includes(form)) * Trait.person;
  return {
    words: `${words.join("\n")}\n`,
    traits: Uint8Array.from(words, traitsOf),
    aliases: Int32Array.from(words.flatMap((form, word) => (readAs.has(form) ? [word, idOf(form) ?? 0] : []))),
    cues: [],
    marks: "targets",
    readsPieces: true,
  };
}

/**
 * The same, with every word for a group read as an unknown word, as names are. While the student learns, groups have a
 * row of their own, which takes up what the posts hold against them. No list has every group, so that row is dropped.
 * So are the rows of the skin colours and of "straight", whose everyday senses say nothing.
 */
export function withoutGroupRow(vocabulary: VocabularyData): VocabularyData {
  const aliases = vocabulary.aliases.map((word, at) =>
    at % 2 === 1 && word === Reserved.group ? Reserved.unknown : word,
  );
  const words = wordsOf(vocabulary);
  const dropped = [Reserved.group, ...[...people.skinColours, "straight"].map((form) => words.indexOf(form))];
  const all = [...aliases, ...dropped.flatMap((word) => [word, Reserved.unknown])];
  return { ...vocabulary, aliases: Int32Array.from(all) };
}
