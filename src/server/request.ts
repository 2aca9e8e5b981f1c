import type { IncomingMessage } from "node:http";
import { HTTPException } from "hono/http-exception";
import { messageOf, quote } from "../errors.js";
import { limits } from "../limits.js";

export interface ClassifyRequest {
  readonly texts: readonly string[];
  readonly explain: boolean;
}

/** The most texts in a request to a model with this many labels. */
export function mostTexts(labelCount: number): number {
  return Math.min(limits.requestTexts, Math.floor(limits.requestScores / labelCount));
}

const malformed = (cause: string): HTTPException =>
  new HTTPException(400, { message: `${cause} Send JSON such as {"texts": ["not bad at all"]}.` });
const tooLarge = (message: string): HTTPException => new HTTPException(413, { message });

/** Reads Node's stream itself: hono's bodyLimit would build a web Request and a web stream around every body. */
export function readBody(incoming: IncomingMessage): Promise<Uint8Array> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    const refuse = (): void => {
      incoming.off("data", take);
      chunks.length = 0;
      reject(tooLarge(`The body is past the limit of ${limits.requestBytes} bytes. Send fewer texts at a time.`));
    };
    const take = (chunk: Buffer): void => {
      size += chunk.length;
      if (size > limits.requestBytes) refuse();
      else chunks.push(chunk);
    };
    if (Number(incoming.headers["content-length"]) > limits.requestBytes) return refuse();
    incoming
      .on("data", take)
      .on("end", () => resolve(Buffer.concat(chunks)))
      .on("error", () => reject(malformed("The body was cut short.")));
  });
}

const utf8 = new TextDecoder("utf-8", { fatal: true });

function parseJson(body: Uint8Array): unknown {
  try {
    return JSON.parse(utf8.decode(body));
  } catch (error) {
    throw malformed(`The body is not JSON in UTF-8: ${messageOf(error)}.`);
  }
}

/** Checks a body of POST /classify: 400 for one that is malformed, and 413 for one past a limit. */
export function parseRequest(body: Uint8Array, labelCount: number): ClassifyRequest {
  const json = parseJson(body);
  if (typeof json !== "object" || json === null || Array.isArray(json)) throw malformed("The body is not an object.");
  const { texts, explain = false } = json as Record<string, unknown>;
  const unknown = Object.keys(json).find((key) => key !== "texts" && key !== "explain");
  if (unknown !== undefined) throw malformed(`The field ${quote(unknown)} is neither "texts" nor "explain".`);
  if (!Array.isArray(texts)) throw malformed('"texts" must be an array of strings.');
  if (typeof explain !== "boolean") throw malformed('"explain" must be true or false.');
  if (texts.length > mostTexts(labelCount)) {
    throw tooLarge(`${texts.length} texts are past the limit of ${mostTexts(labelCount)}. Send fewer at a time.`);
  }
  let length = 0;
  for (const [index, text] of texts.entries()) {
    if (typeof text !== "string") throw malformed(`texts[${index}] is not a string.`);
    if (text.length > limits.postLength) {
      throw tooLarge(
        `texts[${index}] has ${text.length} characters, past the limit of ${limits.postLength}. Split it.`,
      );
    }
    length += text.length;
  }
  if (explain && length > limits.requestExplainedLength) {
    throw tooLarge(
      `${length} characters are past the limit of ${limits.requestExplainedLength} for explanations. ` +
        'Send less at a time, or leave out "explain".',
    );
  }
  return { texts, explain };
}
