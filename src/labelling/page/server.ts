import type { Card, Refusal } from "../protocol.js";

/** Why a request failed, in words for the user. */
export class Failure extends Error {
  /** After a conflict: the post as it now is. */
  readonly card: Card | undefined;

  constructor({ error, card }: Refusal) {
    super(error);
    this.card = card;
  }

  get isOutage(): boolean {
    return this.message === unreachable;
  }
}

const unreachable = "The server does not answer. If it has stopped, run the same command again, and this page goes on.";

/** Asks the server: a POST if there is a body. Work that needs a model may take as long as it does. */
export async function ask<Answer>(path: string, body?: object, patienceSeconds = 10): Promise<Answer> {
  let [isOk, answer]: [boolean, unknown] = [false, { error: unreachable }];
  try {
    const response = await fetch(path, {
      signal: AbortSignal.timeout(1000 * patienceSeconds),
      ...(body && { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) }),
    });
    [isOk, answer] = [response.ok, await response.json()];
  } catch {}
  if (isOk) return answer as Answer;
  throw new Failure(answer as Refusal);
}
