import { expect, test } from "vitest";
import { plainSpelling } from "./plain-spelling.js";
import { Scanner } from "./scanner.js";
import { TextModule } from "./text-module.js";

test("the scanner's table of runs spells every character as plainSpelling does", () => {
  const scanner = new Scanner(new TextModule(), undefined);
  const starts = [...Array.from({ length: 0x300 }, (_, block) => block << 8), 0xe0000, 0xe0100, 0xe1000, 0x10ff00];
  for (const start of starts) {
    // A space after each keeps two halves of a pair, and a joiner and its emoji, apart.
    const codePoints = Array.from({ length: 256 }, (_, offset) => start + offset);
    scanner.scanAll([codePoints.map((codePoint) => `${String.fromCodePoint(codePoint)} `).join("")], false);
    expect(scanner.normalText()).toBe(codePoints.map((codePoint) => `${plainSpelling(codePoint)} `).join(""));
  }
});
