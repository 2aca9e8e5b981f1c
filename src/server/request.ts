import { HTTPException } from "hono/http-exception";
import { messageOf, quote, quoteAll } from "../errors.js";
import { limits } from "../limits.js";
import { type Target, targetFault } from "../text/spans/mentions.js";

export interface ClassifyRequest {
  readonly texts: readonly string[];
  readonly explain: boolean;
  readonly sentences: boolean;
  readonly targets?: readonly Target[];
}

/** The most texts in a request to a model with this many labels. */
export function mostTexts(labelCount: number): number {
  return Math.min(limits.requestTexts, Math.floor(limits.requestScores / labelCount));
}

const malformed = (cause: string): HTTPException =>
  new HTTPException(400, { message: `${cause} Send JSON such as {"texts": ["not bad at all"]}.` });
const tooLarge = (message: string): HTTPException => new HTTPException(413, { message });

/** Far above any valid request, so that one with a few texts too many is told their number. */
const mostValues = 10 * limits.requestTexts;

/** JSON.parse takes seconds over millions of brackets or values, and cannot give way, so they are counted first. */
function refuseIntricate(json: string): void {
  let [depth, values, isInString] = [0, 0, false];
  for (let at = 0; at < json.length; at++) {
    const character = json[at];
    if (character === '"') isInString = !isInString;
    else if (isInString) at += character === "\\" ? 1 : 0;
    else if (character === "]" || character === "}") depth--;
    else if (character === "[" || character === "{") [depth, values] = [depth + 1, values + 1];
    else if (character === ",") values++;
    if (depth > limits.jsonDepth) throw malformed(`The body is nested past the limit of ${limits.jsonDepth} levels.`);
    if (values > mostValues) {
      throw tooLarge(
        `Over ${mostValues} values are past the limit of ${limits.requestTexts} texts. Send fewer at a time.`,
      );
    }
  }
}

const utf8 = new TextDecoder("utf-8", { fatal: true });

function parseJson(body: Uint8Array): unknown {
  try {
    const json = utf8.decode(body);
    refuseIntricate(json);
    return JSON.parse(json);
  } catch (error) {
    if (error instanceof HTTPException) throw error;
    throw malformed(`The body is not JSON in UTF-8: ${messageOf(error)}.`);
  }
}

const fields = ["texts", "explain", "sentences", "targets"];

function checkTargets(targets: unknown): Target[] | undefined {
  if (targets === undefined) return undefined;
  if (!Array.isArray(targets) || targets.some((target) => Array.isArray(target) && target.length === 0)) {
    throw malformed('"targets" must be an array. Each item is a string, or an array of its spellings.');
  }
  const spellings = targets.flat();
  if (spellings.length > limits.requestSpellings) {
    throw tooLarge(`${spellings.length} spellings of targets are past the limit of ${limits.requestSpellings}.`);
  }
  const fault = spellings.map(targetFault).find(Boolean);
  if (fault) throw new HTTPException(400, { message: fault });
  return targets;
}

/** Checks a body of POST /classify: 400 for one that is malformed, and 413 for one past a limit. */
export function parseRequest(body: Uint8Array, labelCount: number): ClassifyRequest {
  const json = parseJson(body);
  if (typeof json !== "object" || json === null || Array.isArray(json)) throw malformed("The body is not an object.");
  const { texts, explain = false, sentences = false, targets: given } = json as Record<string, unknown>;
  const unknown = Object.keys(json).find((key) => !fields.includes(key));
  if (unknown !== undefined) throw malformed(`The field ${quote(unknown)} is none of ${quoteAll(fields)}.`);
  if (!Array.isArray(texts)) throw malformed('"texts" must be an array of strings.');
  if (typeof explain !== "boolean") throw malformed('"explain" must be true or false.');
  if (typeof sentences !== "boolean") throw malformed('"sentences" must be true or false.');
  const targets = checkTargets(given);
  const answersEach = 1 + (targets?.length ?? 0);
  const most = mostTexts(labelCount * answersEach);
  if (texts.length > most) throw tooLarge(`${texts.length} texts are past the limit of ${most}. Send fewer at a time.`);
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
  // The shortest sentence has two characters.
  const searched = Math.min(
    limits.requestSearchedLength / (targets?.flat().length || 1),
    sentences ? (2 * limits.requestScores) / labelCount : Number.POSITIVE_INFINITY,
  );
  if ((sentences || targets) && length > searched) {
    throw tooLarge(
      `${length} characters are past the limit of ${Math.floor(searched)} for these sentences or targets. Send less at a time.`,
    );
  }
  const explained = Math.floor(limits.requestExplainedLength / answersEach);
  if (explain && length > explained) {
    throw tooLarge(
      `${length} characters are past the limit of ${explained} for explanations. ` +
        'Send less at a time, or leave out "explain".',
    );
  }
  return { texts, explain, sentences, targets };
}
