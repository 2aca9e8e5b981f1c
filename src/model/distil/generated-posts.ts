import type { Random } from "../../math/random.js";
import { phrases } from "./phrases.js";

/** Shares of negative, neutral and positive. */
export type Polarity = readonly [number, number, number];

export interface GeneratedPost {
  readonly text: string;
  readonly polarity: Polarity;
}

const positive: Polarity = [0.02, 0.05, 0.93];
const negative: Polarity = [0.93, 0.05, 0.02];
const neutral: Polarity = [0.08, 0.84, 0.08];
/** "Not bad" is faint praise. */
const relieved: Polarity = [0.08, 0.27, 0.65];

const praise = [
  "{subject} (is|was|looks|feels) ({very}|) {good}",
  "(I|we) ({very}|) ({like}|{liked}) {thing}",
  "(I'm|I am|we are|feeling|) ({very}|) {glad} (with|about) {thing}",
  "({certainly}|) the {best} {noun} (ever|I have had|in years|around|)",
  "(what a|such a|had a|) {good} {noun}",
  "{cheer}",
  "{cheer}",
];

const blame = [
  "{subject} (is|was|looks|feels) ({very}|) {bad}",
  "(I|we) (really|just|) ({hate}|{hated}) {thing}",
  "(I'm|I am|we are|feeling|) ({very}|) {sorry} (with|about) {thing}",
  "({certainly}|) the {worst} {noun} (ever|I have had|in years|around|)",
  "(what a|such a|had a|) {bad} {noun}",
  "{complaint}",
  "{complaint}",
];

const deniedPraise = [
  "{subject} (is not|isn't|was not|wasn't|is never|is no longer|is hardly|ain't) (very|that|exactly|really|even|||) {good} (at all|||)",
  "{subject} (is not|isn't|was not|wasn't) (a|a very) {good} {noun}",
  "{subject} (doesn't|does not|didn't) (look|feel|seem|sound|taste) {good}",
  "(I|we) (don't|do not|didn't|did not|can't|cannot|wouldn't|won't|no longer) (really|even|||) {like} {thing}",
  "(I|we) (never|have never|haven't|have not|hardly) {liked} {thing}",
  "(I'm not|I am not|we're not|we weren't|not|not) (very|too|at all|||) {glad} (with|about|by) {thing}",
  "(I don't think|can't say|I wouldn't say) {subject} is {good}",
  "(nothing {good} about|nobody {liked}|no one {liked}) {thing}",
  "{subject} (doesn't|does not|won't|will not|didn't|still doesn't|can't) (even||) {works}",
  "(bought|got|ordered|paid for|installed) {thing} {past} and (it|the {item}) (doesn't|does not|won't|will not) {works}",
  "(neither|none of it was|not one bit|not remotely|not at all|not in the least) {good}",
  "(no|zero|without any) (help|support|respect|fun|luck|joy|apology|care) (from|with) {thing}",
];

const deniedBlame = [
  "{subject} (is not|isn't|was not|wasn't) (that|too|so|half|||) {mildlyBad} (at all|after all||)",
  "not (a|too||) {mildlyBad} ({noun}|at all|)",
  "(no|zero|never had any|haven't had any|didn't have any|not had any) {trouble} (with {thing}|so far|at all|whatsoever|)",
  "{thing} (came|went|works|ran) (without|without any|with no) {trouble}",
  "(I|we) (don't|do not|didn't|never) {hate} {thing}",
  "(I'm not|I was not|I wasn't|never) (disappointed|sorry|worried|unhappy) (with|about) {thing}",
  "(never had|haven't had|didn't have|not|without) (a single|one|any) (problem|issue|complaint|fault|glitch|regret|crash) (with {thing}|)",
  "{thing} (never|doesn't|didn't|hasn't) (crash|fail|break|hurt|suck|lag|leak|disappoint)",
  "no {trouble}(,| and|.) {fact}",
  "(can't complain about|nothing wrong with|nothing bad to say about) {thing}",
];

const simpleKinds: readonly (readonly [patterns: readonly string[], polarity: Polarity])[] = [
  [praise, positive],
  [praise, positive],
  [blame, negative],
  [deniedPraise, negative],
  [deniedBlame, relieved],
  [["@shop {grievance}", "@shop {grievance}(,|.| and) {grievance}", "@shop {grievance}. {request}"], negative],
  [["@shop {thanks}", "@shop {thanks}", "{cheer}"], positive],
  [["@shop {request}", "@shop {fact}. {request}"], neutral],
  [["{fact}", "{fact}", "{question}"], neutral],
  [["{fact}", "{fact}", "{fact}(,| and|.) {fact}", "{event}"], neutral],
];

/** Where the variety of generated posts comes from. */
export interface Variety {
  readonly random: Random;
  /** A word that could stand in the place of this one. */
  similar?(word: string): string;
  /** Short real posts that are plainly negative, neutral and positive. */
  readonly real?: readonly (readonly string[])[];
}

/** The lists that are only a sample of their kind of word. */
const openLists = new Set(["noun", "item", "good", "bad", "glad", "sorry", "works"]);

/** Replaces each choice, and then each list's name, until none is left. */
function expand(pattern: string, variety: Variety): string {
  const { random } = variety;
  return pattern
    .replace(/\(([^()]*)\)/g, (_, choices: string) => random.pick(choices.split("|")))
    .replace(/\{(\w+)\}/g, (_, name: string) => {
      const phrase = expand(random.pick(phrases[name]), variety);
      return openLists.has(name) && variety.similar && random.uniform() < 0.5 ? variety.similar(phrase) : phrase;
    });
}

function generatePost(variety: Variety): GeneratedPost {
  const { random, real } = variety;
  const draw = (patterns: readonly string[]): string => expand(random.pick(patterns), variety);
  const drawOrReal = (patterns: readonly string[], label: number): string =>
    real?.[label].length && random.uniform() < 0.3 ? random.pick(real[label]) : draw(patterns);
  const kind = random.uniform();
  if (kind < 0.22) {
    // What follows "but" decides, and what follows "although" does not.
    const endsWell = random.uniform() < 0.5;
    const [good, bad] = [drawOrReal(praise, 2), drawOrReal(random.uniform() < 0.7 ? blame : deniedPraise, 0)];
    const [conceded, decisive] = endsWell ? [bad, good] : [good, bad];
    const opening = random.uniform() < 0.25 ? drawOrReal(["{event}", "{fact}"], 1) : conceded;
    const text =
      random.uniform() < 0.8
        ? `${opening}${draw([" but", ", but", ", but", ". But", ". However,", ", yet"])} ${decisive}`
        : `${draw(["although", "even though", "though", "while"])} ${conceded}, ${decisive}`;
    return { text, polarity: endsWell ? [0.1, 0.12, 0.78] : [0.82, 0.11, 0.07] };
  }
  if (kind < 0.28) {
    const isGood = random.uniform() < 0.5;
    const tag = draw(
      isGood ? ["{good}", "{glad}", "{best} {noun} ever"] : ["{bad}", "{sorry}", "{worst} {noun} ever", "not {glad}"],
    );
    return {
      text: `${drawOrReal(["{event}"], 1)} #${tag.replaceAll(" ", "")}`,
      polarity: isGood ? positive : negative,
    };
  }
  const [patterns, polarity] = random.pick(simpleKinds);
  const lead = random.uniform() < 0.25 ? drawOrReal(["{event}(,|.| and| -)", "@someone", "@someone"], 1) : "";
  const ending = polarity === neutral ? draw(["", "", "."]) : draw(["", "", "", ".", ".", "!", "!!!", " {past}"]);
  return { text: `${lead} ${draw(patterns)}${ending}`, polarity };
}

/** Posts that show negation, contrast, idioms and plain facts, which real training posts show too rarely. */
export function generatedPosts(count: number, variety: Variety): GeneratedPost[] {
  return Array.from({ length: count }, () => {
    const { text, polarity } = generatePost(variety);
    return { text: text.replace(/ +/g, " ").trim(), polarity };
  });
}
