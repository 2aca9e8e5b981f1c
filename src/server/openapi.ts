import { limits } from "../limits.js";
import { mostTexts } from "./request.js";

const reference = (name: string): object => ({ $ref: `#/components/schemas/${name}` });
const json = (schema: object): object => ({ "application/json": { schema } });
const answer = (description: string, schema: object): object => ({ description, content: json(schema) });
const share = { type: "number", minimum: 0, maximum: 1 };
const spelling = { type: "string", minLength: 1, maxLength: limits.targetLength };

/** An object with these properties, all required but the `optional` ones. */
function record(properties: Readonly<Record<string, object>>, optional: readonly string[] = []): object {
  return { type: "object", properties, required: Object.keys(properties).filter((name) => !optional.includes(name)) };
}

const request = (labels: readonly string[]): object => ({
  ...record(
    {
      texts: {
        type: "array",
        maxItems: mostTexts(labels.length),
        items: { type: "string", maxLength: limits.postLength },
      },
      explain: {
        type: "boolean",
        default: false,
        description: `Adds tokens to each result, for up to ${limits.requestExplainedLength} characters in all.`,
      },
      sentences: { type: "boolean", default: false, description: "Adds each sentence's prediction to each result." },
      targets: {
        type: "array",
        maxItems: limits.requestSpellings,
        items: { oneOf: [spelling, { type: "array", minItems: 1, items: spelling }] },
        description: "Things to give the sentiment toward: each a name, or a list of its spellings.",
      },
    },
    ["explain", "sentences", "targets"],
  ),
  additionalProperties: false,
  examples: [{ texts: ["not bad at all"] }],
});

const span = {
  text: { type: "string" },
  start: { type: "integer", description: "Where it starts, in UTF-16 code units." },
  end: { type: "integer", description: "Just past where it ends." },
};

const token = record(
  {
    ...span,
    contribution: { type: "number", description: "This token's share of the label's score." },
    polarity: { type: "number", description: "Its share of score, when the labels have an order." },
  },
  ["polarity"],
);

function result(labels: readonly string[]): object {
  return record(
    {
      label: { type: "string", enum: labels, description: "The label with the largest of scores." },
      score: { type: "number", minimum: -1, maximum: 1, description: "Polarity, when the labels have an order." },
      scores: { type: "object", additionalProperties: share, description: "A score for each label. They sum to 1." },
      coverage: { ...share, description: "The share of the text's words that the model knows." },
      rejected: {
        type: "boolean",
        description: "Set when the model cannot read the text, or a vote found no majority.",
      },
      emotions: {
        type: "object",
        additionalProperties: share,
        description: "From the deep model: anger, disgust, fear, joy, sadness and surprise.",
      },
      signals: {
        type: "object",
        additionalProperties: share,
        description: "From the deep model: complaint, request, urgent, abusive, sarcastic and promotional.",
      },
      language: { type: "string", description: "From the deep model: an ISO 639-1 code, for a text with words." },
      model: {
        type: "string",
        description: "With a fallback, or for a post that was handed over: the model that answered.",
      },
      unreadable: {
        type: "boolean",
        description: "Set, beside rejected, for a language that the model does not read.",
      },
      sentences: { type: "array", items: reference("Sentence"), description: "Only with sentences." },
      targets: {
        type: "object",
        additionalProperties: reference("Result"),
        description: "Only with targets: those that the text names, each under its first spelling.",
      },
      tokens: { type: "array", items: reference("Token"), description: "Only with explain." },
    },
    ["score", "rejected", "emotions", "signals", "language", "model", "unreadable", "sentences", "targets", "tokens"],
  );
}

/** The server's OpenAPI 3.1 document, for a model with these labels. */
export function openApiDocument(labels: readonly string[], version: string): object {
  const results = record({ results: { type: "array", items: reference("Result") } });
  const health = record({
    status: { const: "ok" },
    version: { type: "string" },
    labels: { type: "array", items: { type: "string" } },
    model: { type: "string", description: "The model's name, without its folders." },
  });
  return {
    openapi: "3.1.0",
    info: { title: "senttwi", version, description: "Sentiment analysis of social-media posts." },
    paths: {
      "/classify": {
        post: {
          operationId: "classify",
          summary: "Label posts",
          requestBody: { required: true, content: json(reference("Request")) },
          responses: {
            200: answer("One result for each text, in order.", results),
            400: answer("The body is malformed.", reference("Error")),
            408: answer("The body stalled.", reference("Error")),
            413: answer(
              `The body is past ${limits.requestBytes} bytes, or its texts past a limit.`,
              reference("Error"),
            ),
            503: answer("Other large requests left no room for this one in time. Try again.", reference("Error")),
          },
        },
      },
      "/health": {
        get: {
          operationId: "health",
          summary: "Check that the server is up",
          responses: { 200: answer("The model is loaded.", health) },
        },
      },
    },
    components: {
      schemas: {
        Request: request(labels),
        Result: result(labels),
        Sentence: { allOf: [record(span), reference("Result")] },
        Token: token,
        Error: record({ error: { type: "string" } }),
      },
    },
  };
}
