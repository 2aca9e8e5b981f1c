// A vocabulary as one flat table. A slot has 16 bytes: a word's key, its entry, and the address of its shares.
import { formAddress } from "./characters";
import { keyOf } from "./forms";

/** An entry is a word's index plus 1, which is also its rank by frequency, under these bits. */
export const enum Trait { familiar = 1 << 24, negates = 1 << 25, aliased = 1 << 26 }
export const enum Reserved { unknown, url, mention, number, count }

/** A hashtag is split only into words this frequent and short. */
const partRanks = 30000;
export const longestPart = 14;

let slots: usize = 0;
let slotMask: usize = 0;
let keyShift: u64 = 0;
const reservedSlots = memory.data(Reserved.count * 4, 4);

/** Two bits for some bits of a key: whether a hashtag's part may start so, and whether it may be one. */
const partBits = memory.data(0x20000);

@inline export function homeOf(key: u64): usize {
  return slots + (<usize>(key >> keyShift) << 4);
}

/** The word's slot, or else the empty one where it would go. */
@inline export function slotOf(key: u64): usize {
  let slot = homeOf(key);
  while (load<u64>(slot) != key && entryAt(slot) != 0) slot = slots + ((slot + 16 - slots) & slotMask);
  return slot;
}

@inline export function entryAt(slot: usize): u32 {
  return load<u32>(slot, 8);
}

/** -1 for an empty slot. */
@inline export function wordAt(slot: usize): i32 {
  return <i32>(entryAt(slot) & 0xffffff) - 1;
}

@inline export function reservedSlot(word: Reserved): usize {
  return load<usize>(word << 2, reservedSlots);
}

@inline export function partBitsOf(key: u64): u32 {
  return (<u32>load<u8>(<u32>(key >> 47), partBits) >> (<u32>(key >> 44) & 6)) & 3;
}

function setPartBit(key: u64, bit: u32): void {
  const place = <u32>(key >> 47);
  store<u8>(place, load<u8>(place, partBits) | <u8>(bit << (<u32>(key >> 44) & 6)), partBits);
}

/** Almost any two or three letters are some rare abbreviation. */
@inline export function isPart(word: i32, length: i32): bool {
  return <u32>word < <u32>(length <= 2 ? 200 : length == 3 ? 5000 : partRanks) && length <= longestPart;
}

export function addSpelling(length: i32, entry: u32): void {
  const key = keyOf(formAddress, length), slot = slotOf(key);
  store<u64>(slot, key);
  store<u32>(slot, entry, 8);
  if (wordAt(slot) < Reserved.count) store<usize>(wordAt(slot) << 2, slot, reservedSlots);
  if (!isPart(wordAt(slot), length)) return;
  for (let prefix = 1; prefix <= length; prefix++) setPartBit(keyOf(formAddress, prefix), 1);
  setPartBit(key, 2);
}

export function addWords(table: usize, bits: u32, bytes: usize, byteCount: usize, entries: usize, count: u32): void {
  slots = table;
  slotMask = (16 << bits) - 1;
  keyShift = 64 - bits;
  let length = 0, word: u32 = 0;
  for (let at = bytes; at < bytes + byteCount && word < count; ) {
    // UTF-8: the first byte's leading ones count the character's bytes.
    let code: u32 = load<u8>(at++);
    const ones = clz(~(code << 24));
    code &= 0x7f >> ones;
    for (let more = ones; more > 1; more--) code = (code << 6) | (load<u8>(at++) & 0x3f);
    if (code == 0x0a) {
      addSpelling(length, load<u32>(entries + (word++ << 2)));
      length = 0;
      continue;
    }
    if (code > 0xffff) store<u16>(length++ << 1, 0xd7c0 + (code >> 10), formAddress);
    store<u16>(length++ << 1, code > 0xffff ? 0xdc00 | (code & 0x3ff) : code, formAddress);
  }
}

export function findWord(length: i32): i32 {
  return wordAt(slotOf(keyOf(formAddress, length)));
}
