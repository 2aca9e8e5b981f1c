import type { Resources } from "../resources/types.js";
import { oncePer } from "../text/remembered.js";
import type { Progress } from "../work.js";
import { type Lemmatiser, lemmaOf, trainLemmatiser } from "./lemmatiser.js";
import { type Parser, trainParser } from "./parser/parser.js";
import { type TaggedSentence, tagUniversally, trainUniversalTagger } from "./parser/universal-tagger.js";
import { restoreLink, type Sentence, traitFinder } from "./parser/word-traits.js";
import { loadTagger, type Tagger, taggerKey, tagWords } from "./tagger/tagger.js";
import { type Tree, type Treebanks, trainingTreebanks, universalTags } from "./treebank.js";
import { type Truecaser, trainTruecaser, truecase } from "./truecaser.js";

/** All that comes before parsing: case, parts of speech and lemmas. Plain data. */
export interface Analyser {
  readonly tagger: Tagger;
  readonly truecaser: Truecaser;
  readonly universalTagger: Int8Array;
  readonly lemmatiser: Lemmatiser;
}

export interface Analysis extends TaggedSentence {
  /** Truecased. */
  readonly words: readonly string[];
  readonly lemmas: readonly string[];
}

/** Changes with the features or the training of anything here. */
const analyserKey = `analyser 2, ${taggerKey}`;

const withTagger = oncePer((parts: Omit<Analyser, "tagger">) => oncePer((tagger: Tagger) => ({ ...parts, tagger })));

/** Trained on first use and cached. One object for every caller, so a model file stores it once. */
export async function loadAnalyser(resources: Resources): Promise<Analyser> {
  const parts = await resources.cached(analyserKey, async () => {
    const treebanks = await trainingTreebanks(resources);
    const tagger = await loadTagger(resources);
    const truecaser = trainTruecaser([...treebanks.tweets, ...treebanks.web]);
    const universalTagger = trainUniversalTagger(mixed(treebanks, (tree) => withTrueTags({ tagger, truecaser }, tree)));
    return { truecaser, universalTagger, lemmatiser: trainLemmatiser(treebanks) };
  });
  return withTagger(parts)(await loadTagger(resources));
}

/** Trained on first use and cached. It reads what `analyse` gives. */
export function loadParser(resources: Resources, progress: Progress = () => {}): Promise<Parser> {
  return resources.cached(`parser 1, ${analyserKey}`, async () => {
    const analyser = await loadAnalyser(resources);
    // The parser learns from tags as faulty as those of new posts: each part is tagged by a tagger that never saw it.
    const parts = 3;
    const sentences = mixed(await trainingTreebanks(resources), (tree, index) => ({
      ...tree,
      ...withTrueTags(analyser, tree),
      part: index % parts,
    }));
    const taggers = Array.from({ length: parts }, (_, held) =>
      trainUniversalTagger(sentences.filter(({ part }) => part !== held)),
    );
    const retagged = sentences.map((sentence) => ({
      ...sentence,
      tags: tagUniversally(taggers[sentence.part], sentence),
    }));
    return trainParser(retagged, progress);
  });
}

/** There are half as many words of tweets as of other text, so each tweet counts twice. */
function mixed<Item>({ tweets, web }: Treebanks, prepare: (tree: Tree, index: number) => Item): Item[] {
  const prepared = tweets.map(prepare);
  return [...prepared, ...prepared, ...web.map(prepare)];
}

type Reader = Pick<Analyser, "tagger" | "truecaser">;

function read({ tagger, truecaser }: Reader, typed: readonly string[]): Sentence & { words: readonly string[] } {
  const words = truecase(truecaser, tagger, typed.map(restoreLink));
  const ark = tagWords(tagger, words).tags.map((tag) => tag.charCodeAt(0));
  return { words, ark, traits: words.map(traitFinder(tagger.clusters)) };
}

function withTrueTags(reader: Reader, { words, tags }: Tree): TaggedSentence {
  return { ...read(reader, words), tags: tags.map((tag) => universalTags.indexOf(tag)) };
}

/** Analyses a post's words, which are split as treebanks split them. */
export function analyse(analyser: Analyser, typed: readonly string[]): Analysis {
  const sentence = read(analyser, typed);
  const tags = tagUniversally(analyser.universalTagger, sentence);
  const traitsOf = traitFinder(analyser.tagger.clusters);
  const isWord = (spelling: string): boolean => traitsOf(spelling).path !== undefined;
  const lemmas = sentence.traits.map(({ token: { kind } }, n) =>
    lemmaOf(analyser.lemmatiser, { typed: sentence.words[n], kind, tag: universalTags[tags[n]] }, isWord),
  );
  return { ...sentence, tags, lemmas };
}
