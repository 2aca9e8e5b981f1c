import type { HttpBindings } from "@hono/node-server";
import { HTTPException } from "hono/http-exception";
import { limits } from "../limits.js";

export interface UploadBounds {
  /** The bytes of all large bodies that are being read or answered at one time. */
  readonly roomBytes: number;
  /** How long a large body waits for room. */
  readonly waitMilliseconds: number;
  /** How long a client may send nothing in the middle of a body. */
  readonly silenceMilliseconds: number;
}

/** The room is no multiple of the largest body, so that some is left for others when those stall. */
export const uploadBounds: UploadBounds = {
  roomBytes: 7.5 * limits.requestBytes,
  waitMilliseconds: 15_000,
  silenceMilliseconds: 10_000,
};

/** Node reads this much from a connection in any case, so such a body never waits. */
const smallBytes = 64 * 1024;

const tooLarge = (): HTTPException =>
  new HTTPException(413, {
    message: `The body is past the limit of ${limits.requestBytes} bytes. Send fewer texts at a time.`,
  });

/** Reads the bodies of requests within one bound on memory. A body that has no room yet stays with its client. */
export class Uploads {
  readonly #bounds: UploadBounds;
  /** Each takes its room if it can. */
  readonly #waiting = new Set<() => void>();
  #freeBytes: number;

  constructor(bounds = uploadBounds) {
    this.#bounds = bounds;
    this.#freeBytes = bounds.roomBytes;
  }

  async read(exchange: HttpBindings): Promise<Uint8Array> {
    const { incoming } = exchange;
    const declared = Number(incoming.headers["content-length"] ?? 0);
    if (declared > limits.requestBytes) throw tooLarge();
    const chunks: Buffer[] = [];
    let [size, room] = [0, smallBytes];
    // Node's stream is read as it is: hono's bodyLimit would build a web Request and a web stream around every body.
    const arriving = incoming.iterator({ destroyOnReturn: false });
    try {
      for (let chunk = await this.#next(arriving); chunk; chunk = await this.#next(arriving)) {
        size += chunk.length;
        if (size > limits.requestBytes) throw tooLarge();
        if (Math.max(size, declared) > room) await this.#reserve((room = declared || limits.requestBytes), exchange);
        chunks.push(chunk);
      }
    } finally {
      void arriving.return?.();
    }
    return Buffer.concat(chunks);
  }

  #next(arriving: AsyncIterator<Buffer>): Promise<Buffer | undefined> {
    const { silenceMilliseconds } = this.#bounds;
    return new Promise((resolve, reject) => {
      const silence = setTimeout(() => {
        reject(new HTTPException(408, { message: `The body stalled for ${silenceMilliseconds / 1000} seconds.` }));
      }, silenceMilliseconds);
      void arriving
        .next()
        .then(
          ({ value }) => resolve(value),
          () => reject(new HTTPException(400, { message: "The body was cut short." })),
        )
        .finally(() => clearTimeout(silence));
    });
  }

  /** Waits for room, which is given back when the request is over. */
  #reserve(bytes: number, { incoming: { socket }, outgoing }: HttpBindings): Promise<void> {
    return new Promise((resolve, reject) => {
      const patience = setTimeout(() => {
        this.#waiting.delete(take);
        reject(new HTTPException(503, { message: "The server is busy with other large requests. Try again." }));
      }, this.#bounds.waitMilliseconds).unref();
      const take = (): void => {
        if (bytes > this.#freeBytes || socket.destroyed) return;
        clearTimeout(patience);
        this.#waiting.delete(take);
        this.#freeBytes -= bytes;
        const giveBack = (): void => {
          outgoing.off("finish", giveBack);
          socket.off("close", giveBack);
          this.#freeBytes += bytes;
          for (const other of this.#waiting) other();
        };
        outgoing.on("finish", giveBack);
        socket.on("close", giveBack);
        resolve();
      };
      this.#waiting.add(take);
      take();
    });
  }
}
