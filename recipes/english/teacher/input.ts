import { decodeHTML } from "entities";

/** A text as the teacher reads it, and where each span went. */
export interface TeacherInput<Span> {
  readonly text: string;
  readonly targets: Span[];
}

const pictures = /(?:[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}]|\u200d|\ufe0f)+/gu;

/** The teacher has never seen emoji, and takes any for good news. Their evidence is added to its scores afterwards. */
function plain(text: string): string {
  return (
    decodeHTML(text)
      .replace(/[’`]/g, "'")
      .replace(/[“”]/g, '"')
      .replace(/https?:\/\/\S+/g, "http")
      .replace(/@\w+/g, "@user")
      .replace(pictures, " ")
      // The teacher counts in code points, and the spans in code units.
      .replace(/[\u{10000}-\u{10ffff}\p{Surrogate}]/gu, "")
      .replace(/\s+/g, " ")
      .trimStart()
  );
}

export function teacherInput<Span extends { start: number; end: number }>(
  text: string,
  targets: readonly Span[] = [],
): TeacherInput<Span> {
  const moved = (position: number): number => plain(text.slice(0, position)).length;
  return {
    text: plain(text).trimEnd(),
    targets: targets.map((span) => ({ ...span, start: moved(span.start), end: moved(span.end) })),
  };
}
