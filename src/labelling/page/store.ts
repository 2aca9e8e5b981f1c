import type { Card, Change, State, Verdict } from "../protocol.js";
import { ask, Failure } from "./server.js";

/** What the page knows, and every way of changing it. A change counts only once the server has it on disk. */
export class Store {
  state: State;
  /** The post in view. Only this tab's own actions replace it, so a key never lands on a post that was not seen. */
  card: Card | undefined;
  /** Why the last action failed. */
  failure: string | undefined;
  /** Why the server could not be asked for news. */
  outage: string | undefined;
  /** This tab's changes, each with the post as it was shown. */
  readonly history: { readonly card: Card; readonly to: Verdict }[] = [];
  readonly #listeners: ((changed?: Card) => void)[] = [];
  #isBusy = false;
  #actions = 0;

  constructor(state: State) {
    this.state = state;
    this.card = state.next;
  }

  /** `changed` is a post whose verdict is new. */
  subscribe(listener: (changed?: Card) => void): void {
    this.#listeners.push(listener);
    listener();
  }

  /** Whether the verdict was saved. */
  decide(card: Card, to: Verdict): Promise<boolean> {
    return this.#act("That is not saved.", async () => {
      await this.#change({ post: card, from: card.verdict, to });
      this.history.push({ card, to });
      this.card = this.state.next;
      return { ...card, verdict: to };
    });
  }

  async undo(): Promise<boolean> {
    const last = this.history.at(-1);
    if (!last) return false;
    return this.#act("That is not undone.", async () => {
      try {
        await this.#change({ post: last.card, from: last.to, to: last.card.verdict });
      } catch (error) {
        if (error instanceof Failure && error.card) [this.card] = [error.card, this.history.pop()];
        throw error;
      }
      this.history.pop();
      this.card = last.card;
      return last.card;
    });
  }

  addLabel(label: string): Promise<boolean> {
    return this.#act("The label is not added.", async () => {
      this.state = await ask("labels", { label });
      return undefined;
    });
  }

  async poll(): Promise<void> {
    const actions = this.#actions;
    try {
      const state = await ask<State>("state");
      this.outage = undefined;
      // An answer that an action has overtaken is out of date.
      if (actions === this.#actions && !this.#isBusy) [this.state, this.card] = [state, this.card ?? state.next];
    } catch (error) {
      this.outage = (error as Failure).message;
    }
    this.#tell();
  }

  async #change({ post: { id, text, drawn }, from, to }: Change): Promise<void> {
    this.state = await ask("change", { post: { id, text, drawn }, from, to });
  }

  async #act(ifFailed: string, action: () => Promise<Card | undefined>): Promise<boolean> {
    if (this.#isBusy) return false;
    this.#isBusy = true;
    this.#actions++;
    let changed: Card | undefined;
    try {
      changed = await action();
      [this.failure, this.outage] = [undefined, undefined];
    } catch (error) {
      const { message, card } = error as Failure;
      this.failure = `${ifFailed} ${message}`;
      changed = card;
      if (card && card.id === this.card?.id && card.text === this.card.text) this.card = card;
    }
    this.#isBusy = false;
    this.#tell(changed);
    return this.failure === undefined;
  }

  #tell(changed?: Card): void {
    for (const listener of this.#listeners) listener(changed);
  }
}
