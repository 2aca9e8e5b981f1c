// A vocabulary as one flat table.
// A slot has 8 bytes: 32 bits of a word's key that did not choose the slot, and the word's entry.
import { hasAlias, idOf } from "./aliases";
import { formAddress, lineFeed } from "./characters";
import { keyOf, topBits } from "./forms";
import { addPart, isPart } from "./parts";

/** An entry is a word's index plus 1, which is also its rank by frequency, under the bits of its traits. */
const indexBits: u32 = 24;
export const enum Trait {
  familiar = 1 << indexBits,
  negates = 2 << indexBits,
  opinion = 4 << indexBits,
  groupBeforePerson = 8 << indexBits,
  person = 16 << indexBits,
  /** It is read as another word. No model file has this bit. */
  aliased = 64 << indexBits,
}
export const enum Reserved {
  unknown,
  url,
  mention,
  number,
  group,
}

/** Slots outside the table for the reserved words, which no form leads to. */
const reservedSlots = memory.data(Reserved.group * 8, 8);

export let slots: usize = 0;
export let slotBits: u32 = 0;
let slotMask: usize = 0;
export let readsPieces = false;

export function useTable(table: usize, bits: u32, withPieces: bool): void {
  slots = table;
  slotBits = bits;
  slotMask = (8 << bits) - 1;
  readsPieces = withPieces;
  for (let word = 0; word < Reserved.group; word++) {
    store<u32>(reservedSlot(word), entryOf(word, word == Reserved.unknown ? 0 : Trait.familiar), 4);
  }
}

// @inline
function entryOf(word: i32, traits: u32): u32 {
  return (word + 1) | traits | (hasAlias(word) ? Trait.aliased : 0);
}

// @inline
function homeOf(key: u64): usize {
  return slots + ((<usize>topBits(key, slotBits)) << 3);
}

// @inline
function checkOf(key: u64): u32 {
  return <u32>(key >> 11);
}

/** The word's slot, or else the empty one where it would go. */
// @inline
export function slotOf(key: u64): usize {
  let slot = homeOf(key);
  while (load<u32>(slot) != checkOf(key) && entryAt(slot) != 0) slot = slots + ((slot + 8 - slots) & slotMask);
  return slot;
}

// @inline
export function entryAt(slot: usize): u32 {
  return load<u32>(slot, 4);
}

/** -1 for the entry of an empty slot. */
// @inline
export function wordOf(entry: u32): i32 {
  return <i32>(entry & ((1 << indexBits) - 1)) - 1;
}

/** The token id of a word that is in the table. */
// @inline
export function idOfEntry(entry: u32): usize {
  return idOf(wordOf(entry), (entry & Trait.aliased) != 0);
}

// @inline
export function wordAt(slot: usize): i32 {
  return wordOf(entryAt(slot));
}

// @inline
export function reservedSlot(word: i32): usize {
  return reservedSlots + (word << 3);
}

function addWord(address: usize, length: i32, word: i32, traits: u32): void {
  const key = keyOf(address, length);
  const slot = slotOf(key);
  store<u32>(slot, checkOf(key));
  store<u32>(slot, entryOf(word, traits << indexBits), 4);
}

export function addSpelling(length: i32, word: i32, traits: u32): void {
  addWord(formAddress, length, word, traits);
  if (isPart(word, length)) addPart(formAddress, length);
}

/** The list of words, one a line, as long as its parts are not in their filter. */
let list: usize = 0;
let listEnd: usize = 0;
let wordCount = 0;

// @inline
function lineLength(line: usize): i32 {
  let end = line;
  while (end < listEnd && load<u16>(end) != lineFeed) end += 2;
  return <i32>((end - line) >> 1);
}

export function addWords(words: usize, length: usize, traits: usize, count: i32): void {
  list = words;
  listEnd = words + (length << 1);
  wordCount = count;
  for (let word = 0, line = list; word < count && line < listEnd; word++) {
    const size = lineLength(line);
    addWord(line, size, word, load<u8>(traits + word));
    line += (size + 1) << 1;
  }
}

/** Fills the filter of parts, once. That takes longer than filling the table, and a first post may not need it. */
export function needParts(): void {
  for (let word = 0; word < wordCount && list < listEnd; word++) {
    const size = lineLength(list);
    if (isPart(word, size)) addPart(list, size);
    list += (size + 1) << 1;
  }
  wordCount = 0;
}

export function findWord(length: i32): i32 {
  return wordAt(slotOf(keyOf(formAddress, length)));
}
