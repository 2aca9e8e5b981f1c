import { spawn } from "node:child_process";
import { once } from "node:events";
import { text as textOf } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { cli, senttwi } from "./command.js";
import { scratchFile } from "./files.js";

test("each command says what it reads a file as", () => {
  const file = scratchFile(
    "p.csv",
    "Ticket ID,subject,body,date,time,label\nT1,Late,So late,2025-03-19,18:04,negative\n",
  );
  const line = `Reading ${file} as csv; text: "subject" above "body", label: "label", id: "Ticket ID", time: "date" with "time"\n`;
  for (const command of ["classify", "evaluate"]) expect(senttwi([command, file]).stderr).toContain(line);
});

test("a table that follows a live stream's first post is refused, not read as posts", async () => {
  const child = spawn(process.execPath, [cli, "classify"]);
  onTestFinished(() => child.kill());
  const messages = textOf(child.stderr);
  child.stdin.write("Our export of May\n");
  await once(child.stdout, "data");
  child.stdin.end("id,text\n1,fine\n");
  expect(await once(child, "exit")).toEqual([1, null]);
  expect(await messages).toContain("--from csv");
});

test("a report keeps a bare date's day in its zone, and leaves private posts out unless asked", () => {
  const input = "text,date,visibility\na,2025-03-01,public\nb,2025-03-02 00:30,unlisted\nc,2025-03-03,private\n";
  const daysOf = (...options) => {
    const { stdout } = senttwi(["report", "--json", "--time-zone", "America/Los_Angeles", ...options], { input });
    return JSON.parse(stdout)
      .periods.filter(({ count }) => count > 0)
      .map(({ start }) => start.slice(0, 10));
  };
  expect(daysOf()).toEqual(["2025-03-01", "2025-03-02"]);
  expect(daysOf("--include-private")).toEqual(["2025-03-01", "2025-03-02", "2025-03-03"]);
});
