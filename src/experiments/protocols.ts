import { copyKey } from "../pipeline/labelled-set.js";
import type { LabelledText, Resources } from "../resources/types.js";
import { Document } from "../text/document.js";

const before2016Test =
  "2013train 2013dev 2013test 2014test 2014sarcasm 2015train 2015test 2016train 2016dev 2016devtest".split(" ");

/** The posts of several SemEval files, such as "2016train". */
export async function semevalPosts(resources: Resources, names: readonly string[]): Promise<LabelledText[]> {
  return (await Promise.all(names.map((name) => resources.corpus(`semeval/${name}`)))).flat();
}

const keyOf = ({ text }: LabelledText): string => copyKey(new Document(text));

/** Each post once, less those whose id or text is among `others`. */
export function distinctPosts(posts: readonly LabelledText[], others: readonly LabelledText[] = []): LabelledText[] {
  const ids = new Set(others.flatMap(({ id }) => id ?? []));
  const texts = new Set(others.map(keyOf));
  return posts.filter((post) => {
    const key = keyOf(post);
    if (texts.has(key) || (post.id !== undefined && ids.has(post.id))) return false;
    texts.add(key);
    if (post.id !== undefined) ids.add(post.id);
    return true;
  });
}

/** A year's test file, and all earlier SemEval posts that are not in it. */
export async function semevalProtocol(
  resources: Resources,
  year: 2016 | 2017,
): Promise<{ train: LabelledText[]; test: LabelledText[] }> {
  const test = await semevalPosts(resources, [`${year}test`]);
  const earlier = await semevalPosts(resources, year === 2016 ? before2016Test : [...before2016Test, "2016test"]);
  return { train: distinctPosts(earlier, test), test };
}
