import { oncePer } from "../../text/remembered.js";
import { unicodeEscape } from "../bytes/unicode-escape.js";
import { distinctNames } from "../columns/columns.js";
import { isOtherField, type Layout, type Post } from "../post.js";
import { type Result, resultKeys } from "./result-fields.js";
import { type OutputPlan, textRecords, type Writer } from "./writer.js";

/** What JSON allows in a string, but a terminal obeys or a reader of lines takes for a line break. */
const unsafe = /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g;
/** Anything that needs an escape, and surrogates, which may be alone. */
const special = /[^\u0020\u0021\u0023-\u005b\u005d-\u007e\u00a0-\u2027\u202f-\u2065\u206a-\ud7ff\ue000-\uffff]/;

function toJson(value: unknown): string {
  if (typeof value === "string" && !special.test(value)) return `"${value}"`;
  if (typeof value === "number") return JSON.stringify(value);
  return JSON.stringify(value ?? null).replace(unsafe, unicodeEscape);
}

/** A post's object, put together from pieces: that is quicker than making the object, and keeps any key as it is. */
function objectMaker({ labels }: OutputPlan): (post: Post, result: Result) => string {
  const scoreKeys = labels.map((label, index) => `${index === 0 ? "{" : ","}${toJson(label)}:`);
  const scoresOf = ({ scores }: Result): string => {
    let text = "";
    for (let index = 0; index < labels.length; index++)
      text += scoreKeys[index] + JSON.stringify(scores[labels[index]]);
    return `${text}}`;
  };
  const names = resultKeys.map((key) => `,"${key}":`);
  return (post, result) => {
    let text = `{"id":${toJson(post.id)},"text":${toJson(post.text)}`;
    if (post.time !== undefined) text += `,"time":"${post.time}"`;
    for (let index = 0; index < names.length; index++) {
      const key = resultKeys[index];
      const value = result[key];
      if (value !== undefined) text += names[index] + (key === "scores" ? scoresOf(result) : toJson(value));
    }
    return `${text},"input":{${inputOf(post)}}}`;
  };
}

/** One object a line. */
export const jsonl: Writer<Uint8Array> = {
  name: "jsonl",
  extensions: ["jsonl", "ndjson"],
  hasTimes: true,
  records(plan) {
    const objectOf = objectMaker(plan);
    return textRecords((post, result) => `${objectOf(post, result)}\n`);
  },
  file: (pieces) => pieces,
};

/** The same objects in one array. */
export const json: Writer<Uint8Array> = {
  name: "json",
  extensions: ["json"],
  hasTimes: true,
  records(plan) {
    const objectOf = objectMaker(plan);
    return textRecords((post, result) => `,\n${objectOf(post, result)}`);
  },
  async *file(pieces) {
    let isFirst = true;
    for await (const bytes of pieces) {
      // The first record's comma becomes the opening bracket.
      yield isFirst ? bytes.with(0, "[".charCodeAt(0)) : bytes;
      isFirst = false;
    }
    yield isFirst ? "[]\n" : "\n]\n";
  },
};

/** A name that a table repeats gets a number. */
const keysOf = oncePer(({ columns }: Layout) => distinctNames(columns).map((name) => `${toJson(name)}:`));

/** A post's other fields, as the inside of an object. */
function inputOf(post: Post): string {
  const keys = keysOf(post.layout);
  let fields = "";
  for (let column = 0; column < keys.length; column++) {
    if (!isOtherField(post, column)) continue;
    const value = post.values[column];
    // A decimal is a number, unless a double would round it.
    const isNumeral = post.layout.types?.[column].kind === "decimal" && typeof value === "string" && value.length <= 16;
    fields += (fields === "" ? "" : ",") + keys[column] + (isNumeral ? value : toJson(value));
  }
  return fields;
}
