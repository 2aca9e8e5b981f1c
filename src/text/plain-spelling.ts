import { isLetters, lazyPattern } from "./lazy-pattern.js";

const alphabet = "abcdefghijklmnopqrstuvwxyz";
const smallCapitals = "ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘǫʀꜱᴛᴜᴠᴡxʏᴢ";
const replacements = new Map([
  ...Array.from("`‘’‚‛ʼ´′＇", (character) => [character, "'"] as const),
  ...Array.from("“”„‟″«»", (character) => [character, '"'] as const),
  ...Array.from("‐‑‒–—―−", (character) => [character, "-"] as const),
  ...Array.from(smallCapitals, (character, index) => [character, alphabet[index]] as const),
  ["ғ", "f"],
  ["…", "..."],
  ["‼", "!!"],
  ["⁉", "!?"],
  ["❗", "!"],
  ["❕", "!"],
  ["❓", "?"],
  ["❔", "?"],
  // The blank Braille cell pads captions.
  ["\u2800", " "],
]);

const isSpace = lazyPattern(String.raw`[\p{White_Space}\p{Cc}\p{Surrogate}]`);
const showsNothing = lazyPattern(String.raw`[\p{Default_Ignorable_Code_Point}\p{Emoji_Modifier}]`);

/** No character folds to more code units than this. */
export const longestFold = 3;

/** The plain spelling of a character: "" for one that shows nothing, " " for any space. */
export function plainSpelling(codePoint: number): string {
  const character = String.fromCodePoint(codePoint);
  const replacement = replacements.get(character);
  if (replacement !== undefined) return replacement;
  if (codePoint > 0x20 && codePoint < 0x7f) return character;
  if (isSpace(character)) return " ";
  if (showsNothing(character)) return "";
  // White letters in black circles and squares, which Unicode does not decompose.
  if (codePoint >= 0x1f150 && codePoint <= 0x1f189 && letterInBlack(codePoint)) {
    return letterInBlack(codePoint);
  }
  if (character === "™") return character;
  const plain = character
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC");
  const isOneToken = plain.length <= 1 || (plain.length <= longestFold && isLetters(plain));
  return isOneToken ? plain : character;
}

function letterInBlack(codePoint: number): string {
  return alphabet.charAt((codePoint - 0x1f150) % 32).toUpperCase();
}
