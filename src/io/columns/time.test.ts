import fc from "fast-check";
import { expect, test } from "vitest";
import { dateOrderOf, isAmbiguousDate, parseTime } from "./time.js";

test.each([
  "2025-03-19T18:04:00Z",
  "2025-03-19 18:04",
  "2025-03-19T20:04:00+02:00",
  "2025-03-19 10:04:00 -0800",
  "2025-03-19 18:04:00+00",
  "2025-03-19T18:04:00.000000",
  "2025/3/19 18:04:00 UTC",
  "20250319T180400Z",
  "Wed Mar 19 18:04:00 +0000 2025",
  "Wed Mar 19 11:04:00 PDT 2025",
  "Wed, 19 Mar 2025 18:04:00 GMT",
  "Wed Mar 19 2025 19:04:00 GMT+0100 (Central European Standard Time)",
  "March 19th, 2025 at 6:04 p.m.",
  "6:04 PM · Mar 19, 2025",
  "19-Mar-25 18:04",
  "19.03.2025 18:04",
  "19/03/2025 18:04",
  "3/19/25 6:04 PM",
  "1742407440",
  "1742407440.0",
  "1742407440000",
  "1742407440000000",
  "45735.752777778",
])("%s is 18:04 on 19 March 2025", (text) => {
  expect(parseTime(text)).toBe("2025-03-19T18:04:00.000Z");
});

test.each([
  "",
  "room 12",
  "12:30",
  "7",
  "2025-02-30",
  "2025-13-01T00:00:00Z",
  "2025-03-19 25:00",
  "2025-03-19 10:00 IST",
])("%j is no time", (text) => expect(parseTime(text)).toBeUndefined());

test("twelve at night is the day's start", () => {
  expect(parseTime("2025-03-19 12:30 AM")).toBe("2025-03-19T00:30:00.000Z");
});

test("03/04/2025 needs an order, which another date can give", () => {
  expect(isAmbiguousDate("03/04/2025")).toBe(true);
  expect(isAmbiguousDate("04/04/2025")).toBe(false);
  expect(parseTime("03/04/2025", dateOrderOf(["03/04/2025", "13/04/2025"]))).toBe("2025-04-03T00:00:00.000Z");
  expect(parseTime("03/04/2025", dateOrderOf(["03/04/2025", "3/14/2025"]))).toBe("2025-03-04T00:00:00.000Z");
});

test("whatever Date writes is read back", () => {
  const dates = fc.date({ min: new Date("1975-01-01"), max: new Date("2100-01-01"), noInvalidDate: true });
  fc.assert(
    fc.property(dates, (date) => {
      expect(parseTime(date.toISOString())).toBe(date.toISOString());
      expect(parseTime(String(date.getTime()))).toBe(date.toISOString());
      expect(parseTime(date.toUTCString())).toBe(new Date(date.toUTCString()).toISOString());
    }),
    { seed: 1 },
  );
});
