import {
  Reserved,
  reservedWords,
  Trait,
  type VocabularyData,
} from "../../../src/encoders/recurrent/vocabulary/vocabulary.js";
import { meanVector } from "../../../src/encoders/recurrent/vocabulary/word-knowledge.js";
import { foreignOnlyWords } from "../../../src/language/common-words.js";
import { cues } from "../../../src/text/scope.js";
import * as people from "../people.js";
import { emojiPolarities } from "./emoji.js";
import type { WordUse } from "./word-counts.js";
import { lexiconPolarity, type WordFacts } from "./word-facts.js";

/** No word ships that fewer posts have, unless a lexicon or a list of ours has it. */
const leastPosts = 5;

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

function chosenWords(facts: WordFacts): string[] {
  const { uses, vectors } = facts;
  const postsOf = (form: string): number => (uses.get(form) ?? uses.get(spellings.get(form) ?? ""))?.posts ?? 0;
  const isUseful = ([form, use]: [string, WordUse]): boolean => {
    if (use.kind === "number") return use.posts >= 300;
    if (use.kind !== "word") return use.posts >= leastPosts;
    // A possessive is read as its noun; "it's" and "let's" are words of their own.
    if (form.endsWith("'s")) return /^(?:it|that|he|she|what|there|let|here|who|where|how)'s$/.test(form);
    return (
      /^[a-z\d'*_]+$/.test(form) && !isForeign(use) && use.posts >= (vectors.has(form) ? leastPosts : 2 * leastPosts)
    );
  };
  const listed = [
    ...facts.lexicons.flatMap((lexicon) => [...lexicon.keys()]),
    ...emojiPolarities.keys(),
    ...spellings.keys(),
    ...contractions,
    ...groups,
    ...names,
  ];
  return [...new Set([...[...uses].filter(isUseful).map(([form]) => form), ...listed])]
    .toSorted()
    .toSorted((a, b) => postsOf(b) - postsOf(a));
}

export function studentVocabulary(facts: WordFacts): VocabularyData {
  const words = [...reservedWords, ...chosenWords(facts)];
  const indices = new Map(words.map((form, word) => [form, word]));
  const fold = folder(facts);
  const foreign = foreignOnlyWords();
  const aliases = words.map((form) => fold(form) ?? indices.get(spellings.get(form) ?? ""));
  const traitsOf = (form: string, word: number): number =>
    Number(word !== Reserved.unknown && !foreign.has(form)) * Trait.familiar +
    Number(form.length >= 4 && aliases[word] === undefined && Math.abs(lexiconPolarity(facts, form)) >= 0.3) *
      Trait.opinion +
    Number(people.groupsBeforePerson.includes(form)) * Trait.groupBeforePerson +
    Number(people.personWords.includes(form)) * Trait.person;
  return {
    words: `${words.join("\n")}\n`,
    traits: Uint8Array.from(words, traitsOf),
    aliases: Int32Array.from(
      aliases.flatMap((alias, word) => (alias === undefined || alias === word ? [] : [word, alias])),
    ),
    cues: [],
    marks: "targets",
    readsPieces: true,
  };
}
