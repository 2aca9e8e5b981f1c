import type { LabelledSet } from "../../pipeline/labelled-set.js";
import type { Shelf } from "./shelf.js";

/** Something for each side of a split. */
export interface Sides<Value> {
  readonly train: Value;
  readonly test: Value;
}

/** The posts of a split, and where to keep what is made from them. */
export interface SplitPosts extends Sides<LabelledSet> {
  /** Tells these posts from those of other splits on the shelf. */
  readonly name: string;
  readonly shelf: Shelf;
}
