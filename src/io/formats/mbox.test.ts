import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { postsIn } from "../../../test/files.js";

const time = "2025-03-19T18:04:00.000Z";
const envelope = "From wren@example.com Wed Mar 19 18:04:00 2025\n";
const top =
  "Message-ID: <1@example.com>\nDate: Wed, 19 Mar 2025 19:04:00 +0100 (CET)\nSubject: =?utf-8?Q?Caf=C3=A9?=\n";
const parts = (...each) =>
  `Content-Type: multipart/mixed; boundary=b\n\n${each.map((part) => `--b\n${part}\n`).join("")}--b--\n`;
const picture = (lines) =>
  `Content-Type: image/png\nContent-Transfer-Encoding: base64\n\n${`${"A".repeat(76)}\n`.repeat(lines)}`;

test.each(
  Object.entries({
    "plain text": "\nDéjà vu\n",
    "Latin-1": Buffer.from("Content-Type: text/plain; charset=iso-8859-1\n\nDéjà vu\n", "latin1"),
    "quoted-printable": "Content-Transfer-Encoding: quoted-printable\n\nD=C3=A9j=\n=C3=A0 vu\n",
    "HTML alone":
      "Content-Type: text/html\n\n<html><head><style>p {}</style></head><!-- a > b --><p>D&eacute;jà\n vu</p>\n",
    "base64 below a huge picture": parts(
      picture(250_000),
      `Content-Transfer-Encoding: base64\n\n${Buffer.from("Déjà vu").toString("base64")}`,
    ),
  }),
)("a mail of %s is its subject above its text", async (_, body) => {
  const mail = Buffer.concat([Buffer.from(top), Buffer.from(body)]);
  const post = { id: "<1@example.com>", text: "Café\nDéjà vu", time };
  expect(await postsIn("Inbox", Buffer.concat([Buffer.from(envelope), mail]))).toEqual([post]);
  expect(await postsIn("one.eml", mail)).toEqual([post]);
});

test('only an envelope\'s "From" starts a mail, and gives the time where the mail has none', async () => {
  const mail = `${envelope}Subject: Late\n\nSo:\n\nFrom 10:00 we waited\n>From then on\n\n`.replaceAll("\n", "\r\n");
  const posts = await postsIn("a.mbox.gz", gzipSync(mail.repeat(250)));
  expect(posts).toHaveLength(250);
  expect(posts[249]).toEqual({ id: "row-250", text: "Late\nSo:\n\nFrom 10:00 we waited\nFrom then on", time });
});

test("a broken mail has its line, and costs no other", async () => {
  const content = `${envelope}Subject: a\n\n${envelope}no header\n\n${envelope}Subject: b\n`;
  await expect(postsIn("a.mbox", content)).rejects.toThrow("a.mbox, line 4: this mail cannot be read");
  expect((await postsIn("a.mbox", content, { skipBroken: true })).map(({ text }) => text)).toEqual(["a", "b"]);
});

test.each([
  [
    "Content-Type: text/plain; charset=windows-1252\nContent-Transfer-Encoding: quoted-printable\n\n5 =80 =96 it=92s",
    "5 € – it’s",
  ],
  [
    'Content-Type: text/html\n\n&zwnj;&nbsp;&zwnj;<a title="Go >">Hi</a><div>all</div><table><tr><td>Great</td><td>value</td></tr></table>',
    "Hi\nall\nGreat\nvalue",
  ],
  [
    parts("\nSee the table", picture(250_000).replace("image/png", "text/csv\nContent-Disposition: attachment")),
    "See the table",
  ],
])("mail %# has the text that its reader saw", async (mail, text) => {
  expect((await postsIn("a.mbox", envelope + mail)).map((post) => post.text)).toEqual([text]);
});

test.each(["11:04:00 -0700 (GMT-07:00)", "19:04:00 +0100 (Mitteleuropäische Zeit)", "12:04 CST"])(
  "a mail's time %s",
  async (clock) => {
    expect((await postsIn("a.eml", `Date: Wed, 19 Mar 2025 ${clock}\n\nLate\n`))[0].time).toBe(time);
  },
);

test.each(["From \r\n", envelope.replace("wren", '"wren b"')])("%j starts a mail", async (line) => {
  const posts = await postsIn("a.mbox", `${line}Subject: a\n\n${line}Subject: b\n\n`);
  expect(posts.map(({ text }) => text)).toEqual(["a", "b"]);
});

test.each([2000, 250_000])("a mail of %i lines is counted with its place, and the rest is read", async (lines) => {
  const notices = new Map();
  const long = `${envelope}Subject: News\n\n${`${"Big news. ".repeat(7)}\n`.repeat(lines)}`;
  const posts = await postsIn("a.mbox", `${envelope}Subject: a\n\n${long}${envelope}Subject: b\n`, {}, notices);
  expect(posts.map(({ text }) => text)).toEqual(["a", "b"]);
  expect([...notices]).toEqual([
    [
      "Mails past the limit of 100000 characters, left out",
      { count: 1, first: expect.stringContaining("a.mbox, line 4") },
    ],
  ]);
});
