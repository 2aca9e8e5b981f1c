import { remembered } from "../../text/remembered.js";
import { plainName } from "./columns.js";

/** The names that a column of each role goes by, as `plainName` spells them. Of a list, the first is the surest. */
export const names = {
  text: [
    /^(full_?text|text_original|raw_content)$/,
    /^text$/,
    /^((tweet|post|comment|review|message|status|raw|customer|user|feedback)_?)?(text|tweet|post|comment|review|message|body|content|sentence|feedback|caption|verbatim)s?$|^(text_display|review_description)$/,
    /^self_?text$/,
  ],
  /** As in "clean_text". A post of two words may end so too. */
  qualifiedText: /^[^_]+(_[^_]+)?_text$/,
  /** These hold the text only where nothing else does. */
  possibleText: /^(description|response|answer|utterance|summary|snippet|status|data)$/,
  title: /^((review|post|ticket)_?)?(title|headline|subject)s?$/,
  /** What is posted below something comes before that thing. */
  id: [
    /^id_str$/,
    /^id$/,
    /^uri$/,
    ...[
      "text",
      "reply",
      "comment|c",
      "review",
      "message",
      "tweet|status",
      "post",
      "ticket|item|row|record|response|respondent",
    ].map((owner) => new RegExp(`^((${owner})_?id|id_(${owner}))$`)),
  ],
  timeOfDay: /(^|_)(time|hour|clock)(_|$)/,
  /** Not "user_timezone", which is where the author lives. */
  zone: /^(time_?zone(_name|_offset)?|tz(_name|_offset)?|(utc|gmt)_offset)$/,
  label: [
    /^(label|sentiment|gold|gold_label)$/,
    /^(polarity|class|category|target)$/,
    /(?<!source)_(label|sentiment)$/,
    /^(labels|cats|choice|taxonomy)$/,
  ],
  /** Of no role, but a row that has one is a header. */
  other:
    /(^|_)(user|username|author|name|type|source|url|link|rating|score|stars|brand|product|topic|lang|language|date|time|timestamp|datetime|created|at|utc)$|^(date|time|created|posted|published)/,
  visibility: /^(visibility|privacy|audience)$/,
} as const;

/** Whether a column of this name holds the text, unless a better one does. */
export const isSureTextName = remembered((name) => names.text.some((pattern) => pattern.test(plainName(name))), 5000);

export function isTextName(name: string): boolean {
  if (name.length >= 60) return false;
  const others = [names.qualifiedText, names.possibleText, names.title];
  return isSureTextName(name) || others.some((pattern) => pattern.test(plainName(name)));
}

/** Whether it is a name that columns often have. */
export const isUsualName = (name: string): boolean =>
  !isProse(name) && [...names.id, ...names.label, names.other].some((pattern) => pattern.test(plainName(name)));

export const isProse = (text: string): boolean => /\p{L}\S*\s+\S+\s+\S/u.test(text.slice(0, 200));
