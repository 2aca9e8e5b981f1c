import { detached } from "../math/reservoir.js";

/** The posts of a stream with the highest scores. Of those with one `keyOf`, only the first counts. */
export class TopPosts<Post extends { readonly text: string }> {
  readonly #best: { readonly post: Post; readonly score: number; readonly key?: string }[] = [];

  constructor(
    readonly most: number,
    readonly keyOf?: (text: string) => string,
  ) {}

  offer(post: Post, score: number): void {
    const best = this.#best;
    if (best.length === this.most && score <= best[this.most - 1].score) return;
    const key = this.keyOf?.(post.text);
    if (key !== undefined && best.some((each) => each.key === key)) return;
    const entry = { post: { ...post, text: detached(post.text) }, score, key };
    best.splice(best.findLastIndex((each) => each.score >= score) + 1, 0, entry);
    if (best.length > this.most) best.pop();
  }

  /** The highest first. */
  get posts(): Post[] {
    return this.#best.map(({ post }) => post);
  }
}
