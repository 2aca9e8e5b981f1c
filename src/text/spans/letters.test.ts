import fc from "fast-check";
import { expect, test } from "vitest";
import { bodyOf, mayHaveFrame } from "./letters.js";

const squeezed = (text) => text.replace(/\s+/g, " ").replaceAll(" .", ".").trim();
const body = "The lamp came broken.";

test.each([
  `Dear Sir or Madam,\n\n${body}\n\nYours faithfully,\nA. Customer`,
  `Dear Dr. Lee, ${body} Kind regards, Ann Smith`,
  `Hi team! I hope you're having a wonderful week. ${body} Thanks so much, and have a great day! Best, Ann`,
  `Hello,\r\n\r\nI hope this email finds you well.\r\n${body}\r\nThank you for your time.\r\n\r\nCheers\r\nann`,
  `Good morning,\n${body} Thanks!`,
  `Hello Ann, ${body} I look forward to hearing from you. Many thanks, Bo`,
  `Good evening, Mr Lee, Merry Christmas to you all! ${body} Any advice is appreciated. Regards, Bo`,
  `hi there,\n${body} thanks in advance`,
  `To whom it may concern: ${body} Sincerely, Ann Smith, Head of Happiness, Acme Ltd`,
  `${body} Best wishes, Ann`,
  `${body}\n\nHave a great day,\nJohn`,
  `${body} Thanks, Ann`,
  `${body}\n\nThanks,\nAnn Smith\nAcme: we love to make you smile!`,
  `${body}\n-- \nAnn, proud winner of the Best Shop award`,
  `${body}\n\nSent from my iPhone`,
  `${body}\n\nOn Mon, 3 Mar 2025 at 10:00, Shop <shop@example.com>\nwrote:\n> We are delighted!\n> Enjoy!`,
  `On 3 March, Shop wrote:\n> We are delighted!\n\n${body}`,
  `${body} On 3 March, Shop wrote: > We are delighted!`,
  `${body}\n\n-----Original Message-----\nWe are delighted!`,
  `${body}\n\nFrom: Shop\nSent: Monday\n\nWe are delighted!`,
  `> Best lamp ever!\n\n${body}`,
  `<html><style>p { color: gold }</style><p>Hi Ann,</p><p>The <b>lamp</b> came broken.</p><p>Best,<br>Bo</p></html>`,
  `<blockquote>Great<blockquote>Super</blockquote>Lovely</blockquote>${body}`,
  "## The **_lamp_** [came](https://example.com/best) ~~perfect~~ *broken*.\n\n---\n![great](a.png)",
])("%j has only its body left", (letter) => {
  expect(mayHaveFrame(letter)).toBe(true);
  expect(squeezed(bodyOf(letter))).toBe(body);
});

test.each([
  "Thanks, Ann",
  "Hello!",
  "Hi @airline, thanks for the upgrade! Seat 2A",
  "Roses are red,\nViolets are blue,\nI love my cat",
  "Good morning everyone! Off to work",
  "Landed early. Thanks, Acme!",
  "Got my refund. Thank you!",
  "Sincerely, I think it is awful",
  "It is bad. With regards to the price, it is worse",
  "Great gig. Best Friday ever",
  "f**k this sh*t, @snake_case_ <sarcasm> 2 < 3 > 1 <3",
  ">:( late again",
  "> be me\n> miss the bus",
  "why is <this> so awful",
])("%j is all body", (post) => {
  expect(bodyOf(post)).toBe(post);
});

test.each([
  ["Hi Ann, thank you for your help! Best, Bo", "Hi Ann, thank you for your help! Best, Bo"],
  ["Dear useless idiots,\nSend another.\nRegards,\nBo", "Dear useless idiots, Send another."],
  ["Hello,\nSend another.\nVery disappointed,\nBo", "Send another. Very disappointed, Bo"],
  ["Hi,\nThanks!\nBut it broke again.", "But it broke again."],
  ["Hi,\nthanks for your reply but it is still broken.", "thanks for your reply but it is still broken."],
  ["Dear Ann,\nIt came.\nRegards,\nBo\nP.S. It broke.", "It came. P.S. It broke."],
  ["Subject: Broken lamp\n\nDear Ann,\nSend another.", "Subject: Broken lamp Send another."],
])("%j keeps what it says", (letter, kept) => {
  expect(squeezed(bodyOf(letter))).toBe(kept);
});

test("every character keeps its place or becomes white space", () => {
  const unit = fc.constantFrom(..."Hi|Dear| |,|.|\n|Ann|Thanks|Regards|>|<p>|<del>|</del>|*|_|[|](|)|--|😍".split("|"));
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 30 }), (text) => {
      const kept = bodyOf(text);
      expect(kept).toHaveLength(text.length);
      expect(kept.split("").every((code, at) => code === text[at] || /\s/.test(code))).toBe(true);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
