// Numbers the tags of a report as they are met.
import { type Subject, type TagKind, tagKinds } from "../data.js";

export interface TagName extends Subject {
  readonly kind: TagKind;
}

export class TagList {
  readonly tags: TagName[] = [];
  readonly #indices = new Map(tagKinds.map((kind) => [kind, new Map<string, number>()]));

  indexOf(kind: TagKind, name: string, words: readonly string[] = []): number {
    const indices = this.#indices.get(kind) as Map<string, number>;
    if (!indices.has(name)) indices.set(name, this.tags.push({ kind, name, words }) - 1);
    return indices.get(name) as number;
  }
}
