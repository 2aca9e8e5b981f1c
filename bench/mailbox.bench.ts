// The memory that `classify` needs for a large mailbox, beside a small one. It needs no outside data.
// `npm run bench mailbox 100` sets the megabytes.
import { mkdtempSync, rmSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { table } from "../src/cli/terminal/terminal.js";
import { measureCommand } from "./measured-command.js";

const scratch = mkdtempSync(join(tmpdir(), "senttwi-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

const text = "The ferry was late again, and nobody at the desk could tell us why.\n".repeat(20);

/** Each mail has a text and its HTML. One in ten has 150 kB attached, and one in 5,000 has 25 MB. */
function mailOf(number: number): string {
  const attached = number % 5000 === 4999 ? 25e6 : number % 10 === 0 ? 150e3 : 0;
  const file = `Content-Type: application/pdf\nContent-Transfer-Encoding: base64\n\n${`${"A".repeat(76)}\n`.repeat(attached / 57)}`;
  return (
    `From wren@example.com Wed Mar 19 18:04:00 2025\nMessage-ID: <${number}@example.com>\nSubject: Crossing ${number}\n` +
    "Content-Type: multipart/mixed; boundary=a\n\n--a\nContent-Type: multipart/alternative; boundary=b\n\n" +
    `--b\n\n${text}--b\nContent-Type: text/html\n\n<p>${text}</p>\n--b--\n${attached > 0 ? `--a\n${file}` : ""}--a--\n\n`
  );
}

const rows = [["mailbox, MB", "mails", "CPU seconds", "peak MB"]];
for (const megabytes of [10, Number(process.argv[3] ?? 1000)]) {
  const path = join(scratch, "mail.mbox");
  let count = 0;
  function* mails(): Iterable<string> {
    for (let size = 0; size < 1e6 * megabytes; count++) {
      const mail = mailOf(count);
      size += mail.length;
      yield mail;
    }
  }
  await writeFile(path, mails());
  const { cpuSeconds, peakMegabytes } = measureCommand(["classify", path, "--model", "bundled"]);
  rows.push([megabytes, count, cpuSeconds, peakMegabytes].map((figure) => figure.toFixed()));
  if (peakMegabytes > 300) process.exitCode = 1;
}
console.log(table(rows));
