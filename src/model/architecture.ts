import { isRecurrent } from "../encoders/recurrent/data.js";
import { type FittedMember, isPretrained } from "../pipeline/classifier.js";

/** What a model is, in a line: "logistic on words, (gru encoder with heads: sentiment)". */
export function architectureOf(member: FittedMember): string {
  if (member.kind === "frozen") return architectureOf(member.classifier);
  const nested = (inner: FittedMember): string => `(${architectureOf(inner)})`;
  if (member.kind === "ensemble") return `ensemble of ${member.members.map(nested).join(", ")}`;
  if (member.kind === "network") {
    const { encoder, heads } = member;
    const name = isRecurrent(encoder) ? encoder.network.shape.encoder : encoder.type;
    return `${name} encoder with heads: ${Object.keys(heads).join(", ")}`;
  }
  const parts = member.features.parts.filter(({ width }) => width > 0);
  const names = parts.map((part) => (isPretrained(part) ? nested(part.fitted.base) : part.type));
  return `${member.learner.type} on ${names.join(", ")}`;
}
