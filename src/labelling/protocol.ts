// What the labelling page and its server say to each other.
import type { Drawn } from "../io/columns/drawn.js";

export interface PlainPost {
  readonly id: string;
  readonly text: string;
}

export interface DrawnPost extends PlainPost {
  readonly drawn: Drawn;
}

/** What was decided of a post. A skipped one has an empty label; a confirmed one is doubted no more. */
export interface Verdict {
  readonly label: string;
  readonly mark: "" | "skipped" | "confirmed";
}

/** A post as the page shows it. One that was drawn at random never has a suggestion. */
export interface Card extends DrawnPost {
  readonly verdict?: Verdict;
  readonly suggestion?: string;
}

/** `from` is what the page believes the post has, so that no tab overwrites another's label unseen. */
export interface Change {
  readonly post: DrawnPost;
  readonly from?: Verdict;
  readonly to?: Verdict;
}

/** A fraction of 1, with its 95% interval. */
export interface Estimate {
  readonly share: number;
  readonly low: number;
  readonly high: number;
}

export interface Quality {
  readonly accuracy: Estimate;
  readonly macroF1: Estimate;
}

/** How models fare on the posts that were drawn at random. */
export interface Assessment {
  readonly count: number;
  /** Models of ever more of the training posts. The last is the one that would be saved. */
  readonly curve: readonly (Quality & { readonly size: number })[];
  /** The model that training starts from or, if it lacks the labels, the guess that every post has the commonest. */
  readonly baseline: Quality & { readonly commonest?: string };
  /** The accuracy that the later half of the training posts added. */
  readonly gain?: Estimate;
}

export interface State {
  readonly labels: readonly { readonly name: string; readonly count: number }[];
  readonly counts: {
    readonly posts: number;
    readonly training: number;
    readonly random: number;
    readonly skipped: number;
  };
  readonly next?: Card;
  readonly assessment?: Assessment;
  readonly notices: readonly string[];
  readonly names: { readonly input: string; readonly out: string; readonly base: string; readonly model: string };
  readonly modelExists: boolean;
  /** With the deep model, which also finds posts by their meaning: how many of the candidates it has read. */
  readonly reading?: { readonly done: number; readonly total: number };
}

export interface Changed extends State {
  /** Set if the post had that verdict already, so that it is another tab's or program's. */
  readonly wasSo?: true;
}

export interface Renaming {
  readonly from: string;
  readonly to: string;
  /** Whether `to` may be a label that there is already. That cannot be undone. */
  readonly merges: boolean;
}

export interface Found {
  readonly cards: readonly Card[];
  /** The matches that are not listed because they are set aside for the random draw. */
  readonly setAside: number;
  readonly hasMore: boolean;
}

export interface Saved {
  readonly count: number;
  /** Labels with too few posts to learn. */
  readonly leftOut: readonly string[];
}

/** An answer with an error status. After a conflict, it has the post as it now is. */
export interface Refusal {
  readonly error: string;
  readonly card?: Card;
}

/** An assessment needs this many random posts with labels. */
export const fewestRandom = 10;
export const longestLabel = 100;

/** Tells posts apart. Copies with different ids are different posts. */
export const identityOf = ({ id, text }: PlainPost): string => JSON.stringify([id, text]);
