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
