import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../test/command.js";
import { scratchFile } from "../../../test/files.js";
import { writeWhole } from "./write-whole.js";

test("a stream that fails leaves the old file and nothing else", async () => {
  const path = scratchFile("out", "old");
  async function* failing() {
    yield "new";
    throw new Error("stopped");
  }
  await expect(writeWhole(path, failing())).rejects.toThrow("stopped");
  expect(readFileSync(path, "utf8")).toBe("old");
  expect(readdirSync(dirname(path))).toEqual(["out"]);
});

test("a private file stays private", async () => {
  const path = scratchFile("out", "old");
  chmodSync(path, 0o600);
  await writeWhole(path, ["a", Buffer.from("b")]);
  expect(readFileSync(path, "utf8")).toBe("ab");
  expect(statSync(path).mode & 0o777).toBe(0o600);
});

test("a link stays a link, whether its target exists or not", async () => {
  const folder = scratchFolder();
  symlinkSync("target", join(folder, "link"));
  for (const content of ["first", "second"]) {
    await writeWhole(join(folder, "link"), content);
    expect(lstatSync(join(folder, "link")).isSymbolicLink()).toBe(true);
    expect(readFileSync(join(folder, "target"), "utf8")).toBe(content);
  }
});

test("a missing folder and a folder as the target are told apart", async () => {
  const folder = scratchFolder();
  await expect(writeWhole(join(folder, "absent/out"), "a")).rejects.toThrow("its folder does not exist");
  await expect(writeWhole(folder, "a")).rejects.toThrow("it is a folder");
});
