import { messageOf, SenttwiError } from "../errors.js";
import type { Progress } from "../work.js";
import { refuseOversize } from "./plain-data.js";

/** The server was reached, and has no such file. */
export class NoModelError extends SenttwiError {}

/** The bytes of the model file at a URL. */
export async function downloadModel(url: string | URL, onProgress?: Progress): Promise<Uint8Array> {
  try {
    const response = await fetch(url);
    if (response.status === 404) throw new NoModelError("the server answered 404.");
    if (!response.ok || response.body === null) throw new Error(`the server answered ${response.status}.`);
    const length = Number(response.headers.get("content-length"));
    refuseOversize(length);
    // The length of a compressed body is not that of the file.
    const total = length > 0 && !response.headers.has("content-encoding") ? length : Number.POSITIVE_INFINITY;
    let size = 0;
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        size += chunk.length;
        refuseOversize(size);
        onProgress?.("Bytes of the model downloaded", size, total);
        controller.enqueue(chunk);
      },
    });
    const bytes = new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
    // The server of a single-page application answers every unknown path with its page.
    const isPage = /^\s*<(!doctype|html)/i.test(new TextDecoder().decode(bytes.subarray(0, 100)));
    if (isPage) throw new NoModelError("the server answered with a page.");
    return bytes;
  } catch (error) {
    const Fault = error instanceof NoModelError ? NoModelError : SenttwiError;
    throw new Fault(`${String(url)}: the download of the model failed: ${messageOf(error)}`);
  }
}
