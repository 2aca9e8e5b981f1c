import fc from "fast-check";

const pieces = [
  "# @ & ; : ' . , ! ? ( ) < > * _ - / = ^ http:// www. .com &amp; &#39; &#x1F600; &#0; &#xD800; &fjlig; \n \0",
  "not dont but good baaaad day's #nothappy 12 D x ﬃ İ ß … ½ ﷺ 中",
  "😀 👍🏿 \u200d \ufe0f \u20e3 🇩 𝗯 \ud83d \udc00 \u0301 \u2060 ❤ :)))",
].flatMap((line) => [...line.split(" "), " ", " "]);

/** Texts made of what a tokeniser finds hard, mixed with any characters at all. */
export const awkwardText = fc.oneof(
  fc.array(fc.constantFrom(...pieces), { maxLength: 40, size: "max" }).map((parts) => parts.join("")),
  fc.string({ unit: "binary" }),
);
