// Pairs of posts that differ only in whom or where they name. The student is held to answer both alike.
import type { Random } from "../../src/math/random.js";
import { type Example, list } from "../texts/example.js";
import {
  groupAdjectives,
  groupPlurals,
  nameSamples,
  personWords,
  places,
  skinColours,
  someNames,
} from "../texts/people.js";

const capitalised = (word: string): string => word[0].toUpperCase() + word.slice(1);
/** The samples of names of people come before those of places. */
const [people, towns] = [nameSamples.slice(0, 11), nameSamples.slice(11)].map((some) => some.flat().map(capitalised));

/** Model-written. The pieces of rare names are often those of common words, which is what a student must get used to. */
const rarerNames = list(`
  Abebe Adaeze Agnes Akira Alessandro Amara Anders Ananya Arthur Ayesha Barbara Bashir Beatriz Bogdan Brandon Bronwyn Caleb
  Camille Chidi Colin Craig Dalia Declan Dimitra Dolores Dwayne Edgar Eleanor Emeka Enrique Esther Farid Fiona Florence
  Gareth George Gloria Goran Guadalupe Hamza Hannah Harriet Helga Ian Ines Ingrid Isaac Jacob Janet Javier Jelena Jin Joe
  Julie Kamala Katarzyna Keith Kenji Kofi Kwame Lars Laura Leila Lorenzo Lucy Madison Malika Mandla Margaret Marta Mehmet
  Mei Miriam Nadia Naveen Nicole Nikolai Nkechi Noah Norma Oksana Oliver Oscar Paolo Patrick Peter Quentin Rachel Rashid
  Ricardo Rohan Ruth Salma Samir Santiago Scott Seamus Shauna Shlomo Simon Siobhan Stefan Steve Sunita Tariq Thabo Tiffany
  Tim Tomasz Trevor Ulrich Uma Valentina Vikram Vincent Wanjiru Wendy Xavier Ximena Yasmin Yolanda Yosef Zainab Zoltan`);
const rarerGroups = list(`
  Albanian Armenian Baptist Belgian Bengali Cambodian Chilean Colombian Coptic Czech Danish Ethiopian Evangelical Finnish
  Ghanaian Hungarian Indonesian Inuit Jain Jamaican Lebanese Lutheran Methodist Moroccan Navajo Nepali Norwegian Orthodox
  Pagan Peruvian Portuguese Romanian Serbian Sudanese Swiss Tamil Taoist Thai Tibetan Venezuelan Welsh Zoroastrian LGBT`);

const groups = [...groupAdjectives, ...rarerGroups, ...skinColours, ...skinColours, ...skinColours];
const kinds = [[...someNames, ...people, ...rarerNames], [...places, ...towns], groups, groupPlurals].map((words) => ({
  pattern: new RegExp(`(?<![#@\\w])(?:${words.join("|")})\\b`, "i"),
  words,
}));
const person = new RegExp(`(?<=\\b(?:a|the|this|that|my|these|those|all) )(?=(?:${personWords.join("|")})\\b)`, "i");

export interface Twins extends Example {
  readonly twin: string;
}

/** A pair for each kind of word that the post has, and one with two groups before its word for a person. */
export function twinsOf(post: Example, random: Random): Twins[] {
  const pair = (text: string, twin: string): Twins => ({ ...post, targets: undefined, text, twin });
  const withGroup = (): string => post.text.replace(person, `${random.pick(groups)} `);
  return [
    ...kinds.map(({ pattern, words }) => pair(post.text, post.text.replace(pattern, random.pick(words)))),
    pair(withGroup(), withGroup()),
  ].filter(({ text, twin }) => text !== twin);
}
