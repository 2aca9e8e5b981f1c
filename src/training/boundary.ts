import type { Workspace } from "../math/kernels.js";
import type { SparseRow } from "../math/sparse.js";

/** A post's features, with a number that says how much it counts. */
export type Weighted = readonly [row: SparseRow, weight: number];

/**
 * What is still unknown of the line between one label and the rest, as the posterior covariance Σ of a linear model's
 * weights. A label on x, which tells `h` of its logit, lowers the variance at a target t by (xᵀΣt)² / (xᵀΣx + 1/h)
 * (MacKay 1992, Cohn 1996). So a candidate gains by being like many targets, and loses by being like labelled posts.
 */
export class Boundary {
  readonly #workspace: Workspace;
  readonly #width: number;
  readonly #covariance: number;
  /** The sum of weight · t·tᵀ over the targets: A. */
  readonly #moments: number;
  /** For each candidate: Σx, and AΣx. */
  readonly #reaches: number;
  readonly #echoes: number;
  /** Room for two rows. */
  readonly #spare: number;
  #candidates: readonly Weighted[] = [];

  /** `width` is a multiple of 8. */
  constructor(workspace: Workspace, width: number, mostCandidates: number) {
    [this.#workspace, this.#width] = [workspace, width];
    [this.#covariance, this.#moments] = [workspace.allocate(width * width), workspace.allocate(width * width)];
    [this.#reaches, this.#echoes] = [0, 1].map(() => workspace.allocate(mostCandidates * width));
    this.#spare = workspace.allocate(2 * width);
  }

  /** Starts anew, from weights that each have the variance `prior`. A labelled post's number is what its label told. */
  start(prior: number, labelled: readonly Weighted[], targets: readonly Weighted[]): void {
    const [workspace, width, spare] = [this.#workspace, this.#width, this.#spare];
    const { floats, kernels } = workspace;
    for (const matrix of [this.#covariance, this.#moments]) workspace.clear(matrix, width * width);
    for (let i = 0; i < width; i++) floats[this.#covariance + i * (width + 1)] = prior;
    this.#candidates = [];
    for (const post of labelled) this.observe(post);
    for (const [{ indices, values }, weight] of targets) {
      workspace.clear(spare, width);
      for (let entry = 0; entry < indices.length; entry++) floats[spare + indices[entry]] = weight * values[entry];
      for (let entry = 0; entry < indices.length; entry++)
        kernels.addScaled(this.#moments + indices[entry] * width, spare, width, values[entry]);
    }
  }

  /** Takes the posts that `gain` is asked about. Each one's number is what its label would tell. */
  consider(candidates: readonly Weighted[]): void {
    const [width, count] = [this.#width, candidates.length];
    this.#candidates = candidates;
    candidates.forEach(([row], at) => this.#reach(row, this.#reaches + at * width));
    this.#workspace.clear(this.#echoes, count * width);
    this.#workspace.kernels.multiply(
      this.#echoes,
      width,
      this.#reaches,
      width,
      1,
      this.#moments,
      width,
      count,
      width,
      width,
    );
  }

  /** How far a candidate's label would lower the targets' variances, each with its weight. */
  gain(candidate: number): number {
    const [row, told] = this.#candidates[candidate];
    const [reach, echo] = [this.#reaches + candidate * this.#width, this.#echoes + candidate * this.#width];
    return (told * this.#workspace.kernels.dot(reach, echo, this.#width)) / (told * this.#product(row, reach) + 1);
  }

  /** Takes a post as labelled (Sherman and Morrison's formula). What the label is does not matter to a variance. */
  observe([row, told]: Weighted): void {
    const [width, reach, echo] = [this.#width, this.#spare, this.#spare + this.#width];
    const { floats, kernels } = this.#workspace;
    this.#reach(row, reach);
    const factor = -told / (told * this.#product(row, reach) + 1);
    for (let i = 0; i < width; i++)
      kernels.addScaled(this.#covariance + i * width, reach, width, factor * floats[reach + i]);
    if (this.#candidates.length === 0) return;
    for (let i = 0; i < width; i++) floats[echo + i] = kernels.dot(this.#moments + i * width, reach, width);
    this.#candidates.forEach(([other], at) => {
      const share = factor * this.#product(other, reach);
      kernels.addScaled(this.#reaches + at * width, reach, width, share);
      kernels.addScaled(this.#echoes + at * width, echo, width, share);
    });
  }

  /** Writes Σx. */
  #reach({ indices, values }: SparseRow, target: number): void {
    const width = this.#width;
    this.#workspace.clear(target, width);
    for (let entry = 0; entry < indices.length; entry++)
      this.#workspace.kernels.addScaled(target, this.#covariance + indices[entry] * width, width, values[entry]);
  }

  #product({ indices, values }: SparseRow, dense: number): number {
    const { floats } = this.#workspace;
    let total = 0;
    for (let entry = 0; entry < indices.length; entry++) total += values[entry] * floats[dense + indices[entry]];
    return total;
  }
}
