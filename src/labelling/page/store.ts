import {
  type Card,
  type Change,
  type Changed,
  identityOf,
  type Renaming,
  type State,
  type Verdict,
} from "../protocol.js";
import { ask, Failure } from "./server.js";

/** Nobody reads a post in this time, so the same choice again is a double tap. */
const doubleTapMilliseconds = 300;
/** Work that needs a model may take as long as it does. */
const modelSeconds = 600;

interface Step {
  /** The post as it was shown. */
  readonly card: Card;
  readonly to: Verdict;
  /** Whether another tab had made the same change first. */
  readonly wasSo?: boolean;
}

/**
 * What the page knows, and every way of changing it. A change counts only once the server has it on disk. Those that
 * come meanwhile wait their turn.
 */
export class Store {
  state: State;
  /** The post in view. Only this tab's own actions replace it. */
  card: Card | undefined;
  /** Why the last action failed. */
  failure: string | undefined;
  /** Set for as long as the server does not answer. */
  outage: string | undefined;
  /** This tab's changes. */
  history: Step[] = [];
  readonly #listeners: ((changed?: Card) => void)[] = [];
  /** The last action's outcome, until all are done. */
  #lastAction: Promise<boolean> | undefined;
  #actions = 0;
  #lastTap: { readonly label: string; until: number } | undefined;

  constructor(state: State) {
    this.state = state;
    this.card = state.next;
  }

  get isBusy(): boolean {
    return this.#lastAction !== undefined;
  }

  /** `changed` is a post whose verdict is new. */
  subscribe(listener: (changed?: Card) => void): void {
    this.#listeners.push(listener);
    listener();
  }

  /** Decides the post in view. A pointer's second tap is ignored on any button, since they may have moved under it. */
  async decideShown(to: Verdict, isPointed: boolean): Promise<void> {
    const last = this.#lastTap;
    if (last && performance.now() < last.until && (isPointed || last.label === to.label)) return;
    const tap = (this.#lastTap = { label: to.label, until: Number.POSITIVE_INFINITY });
    tap.until = (await this.decide(() => this.card, to)) ? performance.now() + doubleTapMilliseconds : 0;
  }

  /** Whether the verdict was saved. `cardOf` gives the post as it is once earlier actions are done. */
  decide(cardOf: () => Card | undefined, to: Verdict): Promise<boolean> {
    return this.#act("That is not saved.", async () => {
      const card = cardOf();
      if (!card) return undefined;
      const { wasSo } = await this.#change({ post: card, from: card.verdict, to });
      this.history.push({ card, to, wasSo });
      this.card = this.state.next;
      return { ...card, verdict: to };
    });
  }

  undo(): Promise<boolean> {
    this.#lastTap = undefined;
    return this.#act("That is not undone.", async () => {
      const last = this.history.at(-1);
      if (!last) return undefined;
      const { card, to, wasSo } = last;
      try {
        const error = "Another tab or program chose the same first, and that stands. Choose again to change it.";
        if (wasSo) throw new Failure({ error, card: { ...card, verdict: to } });
        await this.#change({ post: card, from: to, to: card.verdict });
      } catch (error) {
        if (error instanceof Failure && error.card) [this.card] = [error.card, this.history.pop()];
        throw error;
      }
      this.history.pop();
      this.card = card;
      return card;
    });
  }

  addLabel(label: string): Promise<boolean> {
    return this.#act("The label is not added.", async () => {
      this.state = await ask("labels", { label });
      return undefined;
    });
  }

  /** Earlier changes were made under the old name, and are undone no more. */
  rename(renaming: Renaming): Promise<boolean> {
    return this.#act("The label is not renamed.", async () => {
      this.state = await ask("rename", renaming);
      [this.card, this.history] = [this.state.next, []];
      return undefined;
    });
  }

  /** Asks for something that needs a model, and holds up no action meanwhile. */
  async request<Answer>(ifFailed: string, path: string, body?: object): Promise<Answer | undefined> {
    try {
      const answer = await ask<Answer>(path, body, modelSeconds);
      this.failure = undefined;
      return answer;
    } catch (error) {
      this.#fail(ifFailed, error as Failure);
      return undefined;
    } finally {
      this.#tell();
    }
  }

  async poll(): Promise<void> {
    const actions = this.#actions;
    try {
      const state = await ask<State>("state");
      this.outage = undefined;
      // An answer that an action has overtaken is out of date.
      if (actions === this.#actions && !this.isBusy) [this.state, this.card] = [state, this.card ?? state.next];
    } catch (error) {
      this.outage ??= (error as Failure).message;
    }
    this.#tell();
  }

  async #change({ post: { id, text, drawn }, from, to }: Change): Promise<Changed> {
    return (this.state = await ask<Changed>("change", { post: { id, text, drawn }, from, to }));
  }

  /** Those that wait behind an action which fails are dropped: they were meant for the posts after its own. */
  async #act(ifFailed: string, action: () => Promise<Card | undefined>): Promise<boolean> {
    this.#actions++;
    const outcome = (this.#lastAction ?? Promise.resolve(true)).then((goesOn) => goesOn && this.#try(ifFailed, action));
    this.#lastAction = outcome;
    const isDone = await outcome;
    this.#actions++;
    if (this.#lastAction === outcome) this.#lastAction = undefined;
    return isDone;
  }

  async #try(ifFailed: string, action: () => Promise<Card | undefined>): Promise<boolean> {
    try {
      const changed = await action();
      [this.failure, this.outage] = [undefined, undefined];
      this.#tell(changed);
      return true;
    } catch (error) {
      const { card } = error as Failure;
      this.#fail(ifFailed, error as Failure);
      if (card && this.card && identityOf(card) === identityOf(this.card)) this.card = card;
      this.#tell(card);
      return false;
    }
  }

  #fail(ifFailed: string, { message, isOutage }: Failure): void {
    [this.failure, this.outage] = [undefined, undefined];
    this[isOutage ? "outage" : "failure"] = `${ifFailed} ${message}`;
  }

  #tell(changed?: Card): void {
    for (const listener of this.#listeners) listener(changed);
  }
}
