import { z } from "zod";
import type { Token } from "../text/tokenize.js";
import { defineExtractor, emitNonZeros } from "./extractor.js";

/** Stricker 2017, table A.2, without the faces that differ from another only by a nose or a repeated mouth. */
const faces = {
  positive: String.raw`(: *) /o/ 8) 8D :) :* :B :D :P :] :b :p :} :3 :> :^ :c) :o) :o] :o} :-, :') :'] :'} ;) ;D ;] ;^ ;} <3
    =) =* =3 =B =D =P =] =^ =b =p =} =') ='] ='} B^D XD X-D xD x-D \m/ \o/ \o\ ^-^ ^.^ ^^ ^_^ xoxo xx`,
  neutral: String.raw`-.- -.-' -_- -_-' :# :@ :x :| :0 :L :S :o :~ :-/ =# =@ =L =0 =X =| >.< >:/ >:\ >< >_<`,
  negative: String.raw`): :$ :{ :'( :( :[ :/ :< :\ :c :o( :o[ :o{ :'[ :'{ </3 =$ =( =/ =[ =\ ={ ='( ='[ ='{ >:( >:[ >:{ >=( >=[
    >={ D8 D: D:< D; D= DX D': 0_o o.o v.v`,
};

const lists = Object.values(faces).map((list) => list.split(/\s+/));
const columnsOf = (spell: (face: string) => string): Map<string, number> =>
  new Map(lists.flatMap((list, column) => list.map((face) => [spell(face), column] as const)));

/** A face without its nose, the length of its lines and the case of its letters. */
const essence = (face: string): string =>
  face
    .toLowerCase()
    .replace(/(?<=.)[-^](?=.)/g, "")
    .replace(/(.)\1+/g, "$1");

const exact = columnsOf((face) => face);
// ":/" is negative and ":-/" neutral; the later list wins for their other spellings.
const similar = columnsOf(essence);

function columnOf({ kind, text, form }: Token): number | undefined {
  if (kind === "word") return exact.get(text) ?? exact.get(form);
  return kind === "emoticon" ? (exact.get(text) ?? similar.get(essence(form))) : undefined;
}

/** The numbers of positive, neutral and negative emoticons (Stricker 2017, 4.4.4). */
export const emoticons = defineExtractor({
  options: z.strictObject({}),
  fit: () => null,
  columns: () => Object.keys(faces),
  extractor:
    () =>
    ({ tokens }, emit) => {
      const row = [0, 0, 0];
      for (const token of tokens) {
        const column = columnOf(token);
        if (column !== undefined) row[column]++;
      }
      emitNonZeros(row, emit);
    },
});
