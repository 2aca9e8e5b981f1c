import { messageOf } from "../errors.js";

/** Work that is done again whenever its input has changed, but never twice at one time, and never fails its caller. */
export class Background {
  /** The last run's error. */
  fault: string | undefined;
  readonly #work: () => Promise<void>;
  #isRunning = false;
  #isDue = false;

  constructor(work: () => Promise<void>) {
    this.#work = work;
  }

  request(): void {
    this.#isDue = true;
    if (!this.#isRunning) void this.#run();
  }

  async #run(): Promise<void> {
    this.#isRunning = true;
    while (this.#isDue) {
      this.#isDue = false;
      this.fault = await this.#work().then(() => undefined, messageOf);
    }
    this.#isRunning = false;
  }
}
