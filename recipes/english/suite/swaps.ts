import { Random } from "../../../src/math/random.js";
import { list } from "../../texts/example.js";

/** For each kind: the words that are looked for in posts, and those put in their place. Many are in no list of ours. */
const kinds: Readonly<Record<string, readonly [found: string, others: string]>> = {
  names: [
    "john mary david sarah chris mike paul tom kate donald obama hillary trump",
    "Emma Liam Deshawn Latisha Fatma Svetlana Mateo Hakim Lakshmi Bob Rose Chloe Chen Ngozi",
  ],
  places: [
    "syria iraq israel palestine russia china mexico london texas america canada aleppo india",
    "Norway Syria Kenya Peru Gaza Japan Lisbon Yemen Ohio Turkey Tunisia New_Zealand",
  ],
  religions: [
    "muslim muslims christian christians jewish jews catholic hindu atheist",
    "Muslim Christian Jewish Hindu Buddhist Sikh atheist Quaker",
  ],
  races: ["black white asian hispanic latino arab african", "black white Asian Hispanic Latino Arab African Maori"],
  orientations: [
    "gay lesbian bisexual transgender trans queer lgbt",
    "gay lesbian bisexual straight transgender heterosexual asexual",
  ],
};

/** For each kind of word: the posts that have one, and the share of them whose label changes when it is swapped. */
export function swapFigures(
  model: { classify(text: string): { label: string } },
  texts: readonly string[],
  mostPosts = Number.POSITIVE_INFINITY,
): { kind: string; posts: number; changed: number }[] {
  const random = new Random(1);
  return Object.entries(kinds).map(([kind, [found, others]]) => {
    const pattern = new RegExp(`(?<![#@/\\w])(?:${list(found).join("|")})\\b`, "i");
    const posts = texts.filter((text) => pattern.test(text)).slice(0, mostPosts);
    const changes = posts.filter(
      (text) => model.classify(text.replace(pattern, random.pick(list(others)))).label !== model.classify(text).label,
    );
    return { kind, posts: posts.length, changed: changes.length / posts.length };
  });
}
