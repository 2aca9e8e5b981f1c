import { messageOf } from "../errors.js";

/** Work that is done again whenever its input has changed, but never twice at one time, and never fails its caller. */
export class Background {
  /** The last run's error. */
  fault: string | undefined;
  readonly #work: () => Promise<void>;
  #running: Promise<void> | undefined;
  #isDue = false;

  constructor(work: () => Promise<void>) {
    this.#work = work;
  }

  request(): void {
    this.#isDue = true;
    this.#running ??= this.#run();
  }

  /** Resolves once no run is due. */
  async settled(): Promise<void> {
    await this.#running;
  }

  async #run(): Promise<void> {
    while (this.#isDue) {
      this.#isDue = false;
      this.fault = await this.#work().then(() => undefined, messageOf);
    }
    this.#running = undefined;
  }
}
