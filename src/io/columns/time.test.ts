import fc from "fast-check";
import { expect, test } from "vitest";
import { postsIn } from "../../../test/files.js";
import { isAmbiguousDate, parseTime } from "./time.js";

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
  "2025-03-19 19:04 Europe/Vienna",
  "2025-03-19T19:04:00+01:00[Europe/Vienna]",
  "2025-03-19 23:34:00 +0530 IST",
  "18:04 19/03/2025",
  "Wednesday, 19 March 2025 18:04",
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
  "2025-03-19 10:00 CST",
  "Wed Mar 19 10:00:00 BST 2025",
  "31 April 2025",
])("%j is no time", (text) => expect(parseTime(text)).toBeUndefined());

test("twelve at night is the day's start", () => {
  expect(parseTime("2025-03-19 12:30 AM")).toBe("2025-03-19T00:30:00.000Z");
});

test("03/04/2025 needs an order, which another date can give", () => {
  expect(isAmbiguousDate("03/04/2025")).toBe(true);
  expect(isAmbiguousDate("04/04/2025")).toBe(false);
  expect(parseTime("03/04/2025", { dateOrder: "dmy" })).toBe("2025-04-03T00:00:00.000Z");
  expect(parseTime("03/04/2025", { dateOrder: "mdy" })).toBe("2025-03-04T00:00:00.000Z");
});

const timesIn = async (content, options, notices) =>
  (await postsIn("p.csv", content, options, notices)).map(({ time }) => time);

test.each([
  ["date,time", "2025-03-19,18:04:00"],
  ["date,time", "45735,18:04:00"],
  ["Time,Date", "6:04 PM,19 Mar 2025"],
  ["sent_date,reply_time,sent_time", "2025-03-19 00:00:00,01:00,18:04"],
  ["created_at,date,time,timezone", "2025-03-20 02:04:00 CST,2025-03-20,02:04:00,+0800"],
  ["created_at,date,time,timezone", "2025-03-19 23:34:00 India Standard Time,2025-03-19,23:34:00,+0530"],
  ["created_at,timezone", "2025-03-20 02:04:00 PST,+0800"],
  ["date,tz", "2025-03-19 14:04,America/New_York"],
  ["date,zone", "2025-03-19 15:04,UTC-3"],
  ["date,zone", "2025-03-19 18:04,North"],
  ["date,timezone", "2025-03-19T18:04:00Z,Asia/Tokyo"],
  ["date,user_timezone", "2025-03-19 18:04,Asia/Tokyo"],
  ["date,date_unixtime", "2025-03-19T20:04:00,1742407440"],
  ["retrieval_date,written_date", "2025-04-01 10:00,2025-03-19 18:04"],
  ["purchase_date,date", "2025-01-01,2025-03-19 18:04"],
  ["user_created,updated_at,TweetAt", "2011-01-01,2025-04-01,2025-03-19 18:04"],
  ["Scraped,Submitted", "2025-04-01,2025-03-19 18:04"],
  ["timestamp,created_at", "2025-04-01 10:00,2025-03-19 18:04"],
  ["review_date,unixReviewTime", '"03 19, 2025",1742407440'],
  ["review_count,Zeitstempel", "45000,19.03.2025 18:04"],
  ["time,time_parsed", "2 years ago,1742407440.0"],
])("the columns %s with %s are 18:04 in UTC", async (names, cells) => {
  expect(await timesIn(`text,${names}\nfine,${cells}\n`)).toEqual(["2025-03-19T18:04:00.000Z"]);
});

test.each(["2025-03-19 23:34 IST,", "2025-03-19 23:34,IST", "2025-03-19 23:34,330"])(
  "%s needs its zone named",
  async (cells) => {
    const [content, notices] = [`text,date,timezone\nfine,${cells}\n`, new Map()];
    expect(await timesIn(content, { timeZone: "Europe/Dublin" }, notices)).toEqual([undefined]);
    expect([...notices.keys()]).toEqual([expect.stringContaining("--input-zone")]);
    expect(await timesIn(content, { inputZone: "Asia/Kolkata" })).toEqual(["2025-03-19T18:04:00.000Z"]);
  },
);

test("bare dates and times with no zone are on the clock that days are counted by", async () => {
  const content = "text,date\na,2025-03-09\nb,2025-03-09 23:30:00\nc,45725\nd,2025-03-09T01:00:00Z\n";
  // New York's clocks went forward at two that night.
  expect(await timesIn(content, { timeZone: "America/New_York" })).toEqual([
    "2025-03-09T05:00:00.000Z",
    "2025-03-10T03:30:00.000Z",
    "2025-03-09T05:00:00.000Z",
    "2025-03-09T01:00:00.000Z",
  ]);
  expect((await timesIn(content, { timeZone: "America/New_York", inputZone: "UTC" })).slice(0, 2)).toEqual([
    "2025-03-09T05:00:00.000Z",
    "2025-03-09T23:30:00.000Z",
  ]);
});

test("dates in two orders are an error, however far apart, unless no time is needed", async () => {
  const mixed = (between) => `text,date\na,13/04/2025\n${"b,03/04/2025\n".repeat(between)}c,04/14/2025\n`;
  await expect(timesIn(mixed(1))).rejects.toThrow(/mix two orders: "13\/04\/2025" .* "04\/14\/2025"/);
  await expect(timesIn(mixed(9000))).rejects.toThrow(/line 9003: the dates mix two orders/);
  expect(await timesIn(mixed(1), { times: false })).toHaveLength(3);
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

test("the day of scraping is no post's time, and of two that could be, none is guessed", async () => {
  expect(await timesIn("text,scraped_at\nfine,2025-03-19\n")).toEqual([undefined]);
  const [content, notices] = ["text,start_date,end_date\nfine,2025-03-01,2025-03-19\n", new Map()];
  await expect(timesIn(content)).rejects.toThrow(/"start_date", "end_date".\nChoose one with --time-column/);
  expect(await timesIn(content, { times: "optional" }, notices)).toEqual([undefined]);
  expect([...notices.keys()]).toEqual([expect.stringContaining('"start_date", "end_date"')]);
});

test("with a comma before the year, the month comes first", () => {
  expect(parseTime("03 4, 2025")).toBe("2025-03-04T00:00:00.000Z");
});

test("of two columns that agree, the one with more times is taken", async () => {
  const content = "text,time,timestamp_ms\na,2025-03-19 18:04,1742407440000\nb,2025-03-19 18:04,\n";
  expect(await timesIn(content)).toEqual(["2025-03-19T18:04:00.000Z", "2025-03-19T18:04:00.000Z"]);
});
