/** FNV-1a over the code units from `start` up to `end`. A saved parser's weights are found by it, so it cannot change. */
export function hashOf(text: string, start = 0, end: number = text.length): number {
  let hash = 0x811c9dc5 | 0;
  for (let i = start; i < end; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash;
}

/** A second hash, independent of the first. The two together stand for a word. */
export function checkOf(text: string, start = 0, end: number = text.length): number {
  let hash = 5381;
  for (let i = start; i < end; i++) hash = (Math.imul(hash, 0x2c9277b5) + text.charCodeAt(i)) | 0;
  return hash;
}
