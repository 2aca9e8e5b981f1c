import { messageOf, SenttwiError } from "../errors.js";
import { refuseOversize } from "./plain-data.js";

/** The bytes of the model file at a URL. */
export async function downloadModel(url: string | URL): Promise<Uint8Array> {
  try {
    const response = await fetch(url);
    if (!response.ok || response.body === null) throw new Error(`the server answered ${response.status}.`);
    refuseOversize(Number(response.headers.get("content-length")));
    let size = 0;
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        size += chunk.length;
        refuseOversize(size);
        controller.enqueue(chunk);
      },
    });
    return new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
  } catch (error) {
    throw new SenttwiError(`${String(url)}: the model cannot be fetched: ${messageOf(error)}`);
  }
}
