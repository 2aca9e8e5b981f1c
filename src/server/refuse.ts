import type { HttpBindings } from "@hono/node-server";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import { uploadBounds } from "./uploads.js";

/**
 * Answers with an error at once, but ends the answer only when the rest of the body has come and been thrown away.
 * To close before that would reset the connection, and a client that reads only after it has sent, as Python's urllib
 * does, would see a broken pipe and not the error.
 */
export function refuse(
  { incoming, outgoing }: HttpBindings,
  status: number,
  error: string,
  headers: Readonly<Record<string, string>> = {},
): Response {
  const body = Buffer.from(JSON.stringify({ error }));
  const hasStalled = status === 408;
  if (hasStalled) outgoing.shouldKeepAlive = false;
  outgoing.writeHead(status, {
    "content-type": "application/json",
    "content-length": body.length,
    ...(status === 503 && { "retry-after": "1" }),
    ...headers,
  });
  if (hasStalled || incoming.complete) {
    outgoing.end(body);
  } else {
    outgoing.setTimeout(uploadBounds.silenceMilliseconds).write(body);
    incoming.on("end", () => outgoing.end()).resume();
  }
  return RESPONSE_ALREADY_SENT;
}
