import type { Encoded, EncoderData } from "../../encoders/encoder.js";
import { encoderOf } from "../../encoders/open.js";
import { isRecurrent } from "../../encoders/recurrent/data.js";
import { checkHead, scoreLabels } from "../../heads/head.js";
import type { Document } from "../../text/document.js";
import { preprocessor } from "../../text/preprocess.js";
import { nearMentions } from "../../text/spans/clauses.js";
import type { Progress } from "../../work.js";
import type { Applied, NetworkClassifier } from "../classifier.js";

const batchSize = 64;

/** Each document keeps what an encoder made of it, so that it is encoded once, however many heads and fits read it. */
export function encodeDocuments(encoder: EncoderData, documents: readonly Document[], progress?: Progress): Encoded[] {
  const fresh = documents.filter((document) => !document.recall(encoder));
  for (let first = 0; first < fresh.length; first += batchSize) {
    const batch = fresh.slice(first, first + batchSize);
    const [texts, mentions] = [batch.map(({ text }) => text), batch.map((document) => document.mentions)];
    const encoded = encoderOf(encoder).encode(texts, { mentions, embeds: true });
    batch.forEach((document, index) => document.derive(encoder, () => encoded[index]));
    progress?.("Posts encoded", first + batch.length, fresh.length);
  }
  return documents.map((document) => document.recall(encoder) as Encoded);
}

export const encodedOf = (encoder: EncoderData, document: Document): Encoded =>
  document.recall(encoder) ?? encodeDocuments(encoder, [document])[0];

/** A network that takes a target's mentions reads the whole text as it is typed. Any other reads the clauses around them. */
export function networkInput(text: NetworkClassifier["text"], takesMentions: boolean): (post: Document) => Document {
  const prepare = preprocessor(text);
  return (post) => (post.mentions && takesMentions ? post : prepare(nearMentions(post)));
}

export const inputOf = ({ text, encoder }: NetworkClassifier): ((post: Document) => Document) =>
  networkInput(text, !isRecurrent(encoder) || encoder.vocabulary.marks === "targets");

export function applyNetwork(network: NetworkClassifier): Applied {
  const [encoder, read] = [encoderOf(network.encoder), inputOf(network)];
  const { sentiment, target = sentiment } = network.heads;
  for (const head of [sentiment, target]) checkHead(head, encoder.width);
  return {
    score: (post, out) => void scoreLabels(network.heads, encodedOf(network.encoder, read(post)), out),
    knows: (word) => encoder.knows?.(word) ?? true,
  };
}
