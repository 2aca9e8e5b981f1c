import { SenttwiError } from "../errors.js";
import { type Kernels, Workspace } from "./kernels.js";

/** The loops of wasm/kernels/logistic.ts. A table has `width` numbers, a multiple of 4, for each row or column. */
interface SolverKernels extends Kernels {
  /** Writes each row's margins plus its product with `point`. */
  sparseLogits(
    logits: number,
    margins: number,
    offsets: number,
    entries: number,
    rows: number,
    width: number,
    point: number,
  ): void;
  /** Returns the loss, and turns the logits into its gradient. A row's targets sum to its weight. */
  crossEntropy(logits: number, targets: number, rows: number, width: number): number;
  /** Adds the product of the transposed rows with `errors`. */
  sparseGradient(gradient: number, errors: number, offsets: number, entries: number, rows: number, width: number): void;
  /** Returns ½ Σ penalty · weight², with one penalty a column, and writes its gradient. */
  penalise(gradient: number, point: number, penalties: number, columns: number, width: number): number;
  /** Sets `target` to a weighted sum of two vectors, and returns its product with `other`. */
  combine(
    target: number,
    left: number,
    leftFactor: number,
    right: number,
    rightFactor: number,
    other: number,
    count: number,
  ): number;
  exceeds(values: number, count: number, bound: number): boolean;
}

/** WebAssembly addresses 4 GiB. */
const mostNumbers = 2 ** 30 - 2 ** 16;

/** A search makes hundreds of fits, and fresh pages for each would cost as much as the arithmetic. */
let last: WeakRef<Workspace> | undefined;
let firstAddress = 0;

/** The memory of one fit, which lasts until the next one is made. An address counts 32-bit numbers. */
export class SolverMemory {
  readonly workspace: Workspace;
  readonly kernels: SolverKernels;
  /** Up to here, earlier fits have written. */
  readonly #reserved: number;
  #used: number;

  constructor() {
    const kept = last?.deref();
    this.workspace = kept ?? new Workspace();
    this.kernels = this.workspace.kernels as SolverKernels;
    this.#reserved = this.workspace.allocate(0);
    if (!kept) firstAddress = this.#reserved;
    // workerd has no weak references under older compatibility dates.
    if (!kept && typeof WeakRef === "function") last = new WeakRef(this.workspace);
    this.#used = firstAddress;
  }

  /** The address of `count` zeros, and more up to a multiple of 16. It replaces the workspace's views. */
  allocate(count: number): number {
    const address = this.#used;
    this.#used += Math.ceil(count / 16) * 16;
    if (this.#used > mostNumbers) {
      throw new SenttwiError(
        "The regression needs more than 4 GiB for so many features and labels.\n" +
          "Keep fewer features, as with --set features.0.maxFeatures=20000, or merge labels.",
      );
    }
    this.workspace.floats.fill(0, address, Math.min(this.#used, this.#reserved));
    if (this.#used > this.#reserved) this.workspace.allocate(this.#used - Math.max(address, this.#reserved));
    return address;
  }
}
