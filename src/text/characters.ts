// What each character stands for. Characters beyond ASCII are looked up in Unicode's tables when they are first met.

export const space = 0x20;
export const joiner = 0x200d;
export const keycap = 0x20e3;

/** For each folded code unit: its lower case if it is a letter or a digit, and else 0. */
export const lowerCase = new Uint16Array(0x10000);
for (const character of "0123456789abcdefghijklmnopqrstuvwxyz") {
  lowerCase[character.charCodeAt(0)] = character.charCodeAt(0);
  lowerCase[character.toUpperCase().charCodeAt(0)] = character.charCodeAt(0);
}

export const isDigit = (code: number): boolean => code >= 0x30 && code <= 0x39;
export const isLetter = (code: number): boolean => lowerCase[code] > 0x39;

/** A table that is 1 for each of the given characters. */
export function characterSet(characters: string): Uint8Array {
  const table = new Uint8Array(0x10000);
  for (let i = 0; i < characters.length; i++) table[characters.charCodeAt(i)] = 1;
  return table;
}

const alphabet = "abcdefghijklmnopqrstuvwxyz";
const smallCapitals = "ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘǫʀꜱᴛᴜᴠᴡxʏᴢ";
const replacements = new Map([
  ...Array.from("‘’‚‛ʼ´′＇", (character) => [character, "'"] as const),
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

/** No character folds to more code units than this. */
export const longestFold = 3;

const folds = new Map<number, string>();

/** The plain spelling of a character beyond ASCII: "" for one that shows nothing, " " for any space. */
export function fold(codePoint: number): string {
  let folded = folds.get(codePoint);
  if (folded === undefined) {
    if (folds.size >= 0x8000) folds.clear();
    folded = plainSpelling(codePoint);
    folds.set(codePoint, folded);
    for (const character of folded) {
      if (character.length === 1 && character.charCodeAt(0) !== keycap && /[\p{L}\p{M}\p{Nd}]/u.test(character)) {
        lowerCase[character.charCodeAt(0)] = character.toLowerCase().charCodeAt(0);
      }
    }
  }
  return folded;
}

function plainSpelling(codePoint: number): string {
  const character = String.fromCodePoint(codePoint);
  const replacement = replacements.get(character);
  if (replacement !== undefined) return replacement;
  if (/[\p{White_Space}\p{Cc}\p{Surrogate}]/u.test(character)) return " ";
  if (/[\p{Default_Ignorable_Code_Point}\p{Emoji_Modifier}]/u.test(character)) return "";
  // White letters in black circles and squares, which Unicode does not decompose.
  if (codePoint >= 0x1f150 && codePoint <= 0x1f189 && letterInBlack(codePoint)) {
    return letterInBlack(codePoint);
  }
  if (character === "™") return character;
  const plain = character
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC");
  const isOneToken = plain.length <= 1 || (plain.length <= longestFold && /^\p{L}+$/u.test(plain));
  return isOneToken ? plain : character;
}

function letterInBlack(codePoint: number): string {
  return alphabet.charAt((codePoint - 0x1f150) % 32).toUpperCase();
}

const pictographs = new Uint8Array(0x20000);

export function isPictograph(codePoint: number): boolean {
  if (codePoint < 0xa9 || codePoint >= pictographs.length) return false;
  pictographs[codePoint] ||= /\p{Extended_Pictographic}/u.test(String.fromCodePoint(codePoint)) ? 1 : 2;
  return pictographs[codePoint] === 1;
}
